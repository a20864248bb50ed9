import type { Site } from "../../../evaluator/data.ts";
import type { Zod4Options } from "../converters.ts";
import { DRAFT_7 } from "../keywords.ts";
import type { ZodNode } from "../nodes.ts";
import type { Reader } from "../read/reader.ts";
import type { Release } from "../release.ts";
import { assign, dict, hole, primitiveOf, type Dict, type List } from "../sketch.ts";
import { refusalOf, type Refusal } from "./failures.ts";
import { forLangChain } from "./langchain.ts";
import { extractDefinitions, inheritAll } from "./references.ts";
import { simplify } from "./simplify.ts";
import { transforms } from "./traits.ts";
import { writeType } from "./types.ts";

const DIALECTS = {
  "draft-2020-12": "https://json-schema.org/draft/2020-12/schema",
  "draft-7": DRAFT_7,
  "draft-4": "http://json-schema.org/draft-04/schema#",
  "openapi-3.0": undefined,
};

/** One schema's share of the output. */
export interface Entry {
  /** What every use of the schema holds. It turns into a `$ref` when the schema is extracted. */
  readonly schema: Dict;
  /** The content of an extracted schema, and its name among the definitions. */
  definition?: Dict;
  name?: string;
  uses: number;
  /** `open` while its parts are being written: meeting it then is a cycle. */
  open: boolean;
  cyclic?: boolean;
  /** The schema whose keywords it takes over: what it wraps, or what it is a copy of. */
  base?: ZodNode;
}

/** Zod writes each schema's own keywords once, then extracts definitions, then lets wrappers inherit. */
export class Conversion {
  readonly entries = new Map<ZodNode, Entry>();
  /** The `allOf` of each intersection, innermost first. */
  readonly intersections: List[] = [];
  /** Each record's `propertyNames`, to be filled in from its key's finished schema. */
  readonly keyNames: { readonly names: Dict; readonly key: Entry }[] = [];
  readonly release: Release;
  readonly target: NonNullable<Zod4Options["target"]>;
  readonly io: NonNullable<Zod4Options["io"]>;

  constructor(
    readonly options: Zod4Options,
    readonly reader: Reader,
    private readonly outcome: string | undefined,
  ) {
    this.release = reader.release;
    this.target = options.target ?? "draft-2020-12";
    this.io = options.io ?? "output";
  }

  get definitionsKey(): string {
    return this.target === "draft-2020-12" ? "$defs" : "definitions";
  }

  visit(node: ZodNode): Entry {
    const known = this.entries.get(node);
    if (known) {
      known.uses++;
      known.cyclic ||= known.open;
      return known;
    }
    const entry: Entry = { schema: dict({}, node.at), uses: 1, open: true };
    this.entries.set(node, entry);
    this.reader.budget.nest(() => {
      if (!node.parent || this.release.since("4.3.0")) writeType(node, entry, this);
      entry.base ??= node.parent;
      if (node.parent) this.visit(node.parent);
    });
    entry.open = false;
    this.writeMeta(node, entry.schema);
    return entry;
  }

  /** Marks a schema that has no JSON Schema, as the `unrepresentable` option says. */
  refuse(schema: Dict, refusal: Refusal, at: Site, mode = this.options.unrepresentable ?? "throw"): void {
    const reason = "has no JSON Schema in Zod 4";
    if (mode === "throw") schema.broken = hole(reason, at, refusalOf(refusal, this.outcome));
    if (mode === "unknown") schema.gap = reason;
  }

  private writeMeta(node: ZodNode, schema: Dict): void {
    if (node.meta) assign(schema, node.meta);
    if (node.checks.some(({ name }) => name === "opaque")) schema.gap ??= "has a check that is not followed";
    if (this.io === "output") return;

    for (const key of ["default", "examples"].filter((name) => schema.entries.has(name))) {
      const isLost = transforms(node, this.reader);
      if (isLost) schema.entries.delete(key);
      if (isLost === undefined) schema.entries.set(key, hole("is dropped if the schema transforms", node.at));
    }
    if (node.def.type !== "prefault" || schema.entries.has("default")) return;
    const value = node.def.value();
    if (value.kind !== "leaf" || primitiveOf(value) || this.release.since("4.4.0"))
      schema.entries.set("default", value);
  }
}

/** What `z.toJSONSchema` returns. */
export function convertFour(given: ZodNode, options: Zod4Options, reader: Reader, outcome?: string): Dict {
  const node = options.langchain ? forLangChain(given, reader) : given;
  const conversion = new Conversion(options, reader, outcome);
  const root = conversion.visit(node);
  const entries = [...conversion.entries.values()];
  const result = dict({ $schema: DIALECTS[conversion.target] }, node.at);

  const cycle = options.cycles === "throw" && entries.find(({ cyclic }) => cyclic);
  if (cycle) conversion.refuse(result, "cycle", cycle.schema.at, "throw");
  if (!extractDefinitions(root, conversion))
    return dict({}, node.at, "has two schemas of one id, or an id that is not known");
  inheritAll(conversion);
  simplify(conversion);

  assign(result, root.name === undefined ? (root.definition ?? root.schema) : root.schema);
  const definitions = dict({}, node.at);
  for (const { name, definition } of entries) {
    if (name !== undefined && definition) definitions.entries.set(name, definition);
  }
  for (const schema of [result, ...definitions.entries.values()]) {
    if (schema.kind === "dict" && schema.entries.has("id") && reader.release.since("4.4.0"))
      schema.entries.delete("id");
  }
  if (definitions.entries.size > 0) result.entries.set(conversion.definitionsKey, definitions);
  return result;
}
