import type { Site } from "../../evaluator/data.ts";
import { storedBy, via, type Value } from "../../evaluator/values.ts";
import type { Maker } from "../adapter.ts";
import type { Budget } from "./budget.ts";
import type { Dict, List, Sketch } from "./sketch.ts";

const DISPUTED = "depends on the version of Zod, which the project leaves open";

/** The value that holds for every release's output: where they disagree, that part is unknown. */
export function emit(outputs: readonly (Sketch | undefined)[], at: Site, make: Maker, budget: Budget): Value {
  const parts = outputs.map((output) => (output?.kind === "dict" ? (output.broken ?? output) : output));
  const [first] = parts;
  if (!first || parts.some((part) => part?.kind !== first.kind)) return make.unknown(DISPUTED, at);

  if (first.kind === "leaf") {
    const agreed = parts.every((part) => part?.kind === "leaf" && part.value === first.value);
    return agreed ? (first.own ?? make.primitive(first.value, at)) : make.unknown(DISPUTED, at);
  }
  if (first.kind === "hole") {
    const fails = parts.every((part) => part?.kind === "hole" && part.failure);
    if (fails) return make.unknown(first.reason, first.at, first.failure);
    const kept = parts.every((part) => part?.kind === "hole" && part.own);
    return kept && first.own ? first.own : make.unknown(first.reason, at);
  }
  return budget.nest(() =>
    first.kind === "list" ? emitList(parts as List[], at, make, budget) : emitDict(parts as Dict[], at, make, budget),
  );
}

/** Ties a property's schema to the key of its field, so that a finding on the key can land there. */
function keyedAs({ property }: Site, value: Value): Value {
  return property ? storedBy(property.source === value.source ? value : via(value, property), property.node) : value;
}

function emitList(lists: readonly List[], at: Site, make: Maker, budget: Budget): Value {
  const { items = [] } = lists[0] ?? {};
  if (lists.some((list) => list.items.length !== items.length)) return make.unknown(DISPUTED, at);
  budget.spend(items.length);
  const values = items.map((item, index) => {
    const outputs = lists.map((list) => list.items[index]);
    return emit(outputs, item.at, make, budget);
  });
  return make.array(values, at, lists.find((list) => list.gap)?.gap);
}

function emitDict(dicts: readonly Dict[], at: Site, make: Maker, budget: Budget): Value {
  const gap = dicts.find((dict) => dict.gap)?.gap;
  const keys = new Set(dicts.flatMap((dict) => [...dict.entries.keys()]));
  if (gap && keys.size === 0) return make.unknown(gap, at);
  budget.spend(keys.size);
  const entries = [...keys].map((key): [string, Value] => {
    const outputs = dicts.map((dict) => dict.entries.get(key));
    const written = dicts[0]?.sites?.get(key);
    const value = emit(outputs, written ?? outputs.find((output) => output)?.at ?? at, make, budget);
    return [key, written ? keyedAs(written, value) : value];
  });
  return make.object(entries, at, gap);
}
