import type { Place } from "../modules/source.ts";
import { possibilities } from "./choices.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { itemsOf } from "./containers.ts";
import type { Data, Gap, Primitive, Site } from "./data.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { settledMember } from "./members.ts";
import { ownEntries } from "./objects.ts";
import { CALL, lost, type Opaque } from "./opaque.ts";
import type { Member, Ref, SymbolRef } from "./ref-types.ts";
import { byType } from "./types.ts";
import { isContainer, isOpaque, type ObjectTerm, sameTrail, type Settled, type Value } from "./values.ts";
import { pick } from "./worlds.ts";

class ValueSite implements Site {
  constructor(
    readonly trail: Value,
    readonly parent: Site | undefined,
    readonly key: string | number | undefined,
  ) {}

  get property(): Place | undefined {
    let step: Value | undefined = this.trail;
    while (step && !step.property) step = step.from;
    return step && typeof this.key === "string" ? { source: step.source, node: step.property! } : undefined;
  }
}

class LibraryRef implements SymbolRef {
  readonly module: string;
  readonly importer: string;
  readonly path: string;
  readonly step: string;

  constructor(
    private readonly m: Machine,
    private readonly term: Opaque,
    private readonly site: Site,
  ) {
    this.module = term.library!.module;
    this.importer = term.library!.importer;
    this.path = term.path;
    this.step = term.step;
  }

  get parent(): Ref | undefined {
    return this.term.parent && refTo(this.m, this.term.parent, this.site);
  }

  get args(): Ref[] | undefined {
    return this.refsTo(this.term.args);
  }

  argsOf(test: RegExp): Ref[] | undefined {
    let step: Opaque | undefined = this.term;
    while (step && !(step.step === CALL && test.test(step.path))) step = step.parent?.term;
    return this.refsTo(step?.args);
  }

  private refsTo(values: readonly Value[] | undefined): Ref[] | undefined {
    return values?.map((value) => refTo(this.m, value, this.site));
  }
}

function unknownInPlaceOf(value: Value, reason: string): Value<Settled> {
  return sameTrail(lost(reason, value), value);
}

/** An object with a `toJSON` is not sent as its keys say. */
function asSent(value: Value<Settled>): Value<Settled> {
  const { term } = value;
  const hasOwnForm = term.kind === "object" && (term.slots.has("toJSON") || term.instanceOf?.methods.has("toJSON"));
  return hasOwnForm && !term.rest ? unknownInPlaceOf(value, "is sent as its `toJSON` makes it") : value;
}

interface Budget {
  left: number;
  readonly inside: Set<object>;
}

class ValueRef implements Ref {
  private settledOn: Condition | undefined = undefined;
  private settledAs!: Value<Settled>;
  private site: Site | undefined = undefined;

  constructor(
    private readonly m: Machine,
    private readonly given: Value,
    private readonly parent: Site | undefined,
    private readonly key: string | number | undefined,
  ) {}

  /** The possibility that holds in the present world. */
  get settled(): Value<Settled> {
    const { m, given } = this;
    if (given.term.kind !== "choice" && given.term.kind !== "lazy") return asSent(given as Value<Settled>);
    if (this.settledOn === m.path) return this.settledAs;
    const all = possibilities(m, given);
    const chosen = all.length === 1 ? all[0] : pick(m, all);
    if (!chosen) return unknownInPlaceOf(given, "depends on a condition");
    this.settledOn = m.path;
    return (this.settledAs = asSent(chosen.value));
  }

  get value(): Value {
    return this.given;
  }

  get at(): Site {
    const { settled } = this;
    if (this.site?.trail !== settled) this.site = new ValueSite(settled, this.parent, this.key);
    return this.site;
  }

  get kind(): Ref["kind"] {
    const { term } = this.settled;
    switch (term.kind) {
      case "primitive":
        return term.value === undefined ? "absent" : "primitive";
      case "class":
        return "function";
      case "map":
      case "set":
      case "type":
      case "accessor":
        return "unknown";
      default:
        return term.kind === "unknown" && this.symbol ? "symbol" : term.kind;
    }
  }

  get gap(): Gap | undefined {
    const { term } = this.settled;
    if (term.kind === "text") return term.whole;
    if (isOpaque(term)) return term;
    if (term.kind === "array") return itemsOf(this.m, term).gap;
    if (term.kind === "object")
      return term.gap ?? (term.escape && !this.m.must(term.escape.intact) ? term.escape.gap : undefined);
    return this.kind === "unknown" ? { reason: "is not plain data", place: this.settled } : undefined;
  }

  get primitive(): Primitive {
    const { term } = this.settled;
    return term.kind === "primitive" ? term.value : undefined;
  }

  get string(): string | undefined {
    const { primitive } = this;
    return typeof primitive === "string" ? primitive : undefined;
  }

  get regexp(): Ref["regexp"] {
    const { term } = this.settled;
    return term.kind === "regexp" ? term : undefined;
  }

  get symbol(): SymbolRef | undefined {
    const { m, settled } = this;
    const { term } = (settled.term.kind === "unknown" && byType(m, settled as Value<Opaque>)) || settled;
    return term.kind === "symbol" ? new LibraryRef(m, term, this.at) : undefined;
  }

  get identity(): object {
    return this.settled.term;
  }

  get(key: string): Ref {
    const { m, settled } = this;
    return new ValueRef(m, settledMember(m, settled, key, settled), this.at, key);
  }

  members(): Member[] {
    const { m, settled } = this;
    const { term } = settled;
    if (!isContainer(term)) return [];
    const { at } = this;
    if (term.kind === "array") {
      return itemsOf(m, term).items.map(({ value, when }, key) => ({
        key,
        when,
        ref: new ValueRef(m, value, at, key),
      }));
    }
    if (term.kind !== "object") return [];
    const entries = ownEntries(m, settled as Value<ObjectTerm>, settled);
    return entries.map(({ key, value, when }) => ({ key, when, ref: new ValueRef(m, value, at, key) }));
  }

  /** The members that are there in the present world. One that can't be settled reads as unknown. */
  private present(): Member[] {
    const { m } = this;
    return this.members().flatMap((member) => {
      const { when, key, ref } = member;
      if (when === ALWAYS || m.must(when)) return member;
      if (!m.can(when)) return [];
      const option = pick(m, [{ when }, { when: m.conditions.not(when) }]);
      if (option) return option.when === when ? member : [];
      return { key, when, ref: new ValueRef(m, lost("depends on a condition", ref.value), this.at, key) };
    });
  }

  keys(): string[] {
    return this.present().flatMap(({ key, ref }) => (typeof key === "string" && ref.kind !== "absent" ? key : []));
  }

  items(): Ref[] {
    return this.settled.term.kind === "array" ? this.present().map(({ ref }) => ref) : [];
  }

  data(depth: number = LIMITS.dataDepth): Data | undefined {
    return this.freeze(depth, { left: LIMITS.dataSize, inside: new Set() });
  }

  private freeze(depth: number, budget: Budget): Data | undefined {
    const { m, settled, at } = this;
    const { term } = settled;
    if (term.kind === "primitive")
      return term.value === undefined ? undefined : { kind: "primitive", value: term.value, at };
    if (term.kind === "text") return { kind: "text", parts: term.parts, gap: term.whole, at };
    if (isOpaque(term) && term.serialises) return { kind: "text", parts: ["", ""], gap: term, at };
    // That is what JSON makes of it.
    if (term.kind === "regexp") return { kind: "object", entries: new Map(), gap: undefined, at };
    if (isOpaque(term)) return { kind: "unknown", gap: term, failure: term.failure, at };
    if (term.kind === "function" || term.kind === "class") return undefined;
    const unknown = (reason: string): Data => ({ kind: "unknown", gap: { reason, place: settled }, at });
    if (term.kind !== "object" && term.kind !== "array") return unknown("is not plain data");
    if (budget.inside.has(term)) return unknown("holds itself");
    if (depth <= 0 && budget.inside.size < LIMITS.dataDepth) return unknown("is nested too deeply");
    if (depth <= 0) return { kind: "unknown", gap: m.skip("is nested too deeply to read", this.outermost()), at };
    if (budget.left <= 0 || m.frozen > LIMITS.dataPerFile) {
      return {
        kind: "unknown",
        gap: m.skip("is too large to read", budget.left <= 0 ? this.outermost() : at.trail),
        at,
      };
    }

    budget.inside.add(term);
    const members = this.present();
    budget.left -= members.length;
    m.frozen += members.length;
    m.step(members.length);
    const parts = members.map(({ key, ref }) => [key, (ref as ValueRef).freeze(depth - 1, budget), ref] as const);
    budget.inside.delete(term);
    const { gap } = this;
    if (term.kind === "object") {
      const entries = new Map<string, Data>();
      for (const [key, data] of parts) if (data) entries.set(key as string, data);
      return { kind: "object", entries, gap, at };
    }
    const items = parts.map(([, data, ref]): Data => data ?? { kind: "primitive", value: null, at: ref.at });
    return { kind: "array", items, gap, at };
  }

  private outermost(): Place {
    let site = this.at;
    while (site.parent) site = site.parent;
    return site.trail;
  }
}

export function refTo(m: Machine, value: Value, parent?: Site, key?: string | number): Ref {
  return new ValueRef(m, value, parent, key);
}

/** The term that a ref stands for in the present world. */
export function termOf(ref: Ref): Settled {
  return ref.identity as Settled;
}
