import type { Site } from "../../../evaluator/data.ts";
import type { Ref, SymbolRef } from "../../../evaluator/ref-types.ts";
import type { Context } from "../../adapter.ts";
import { Budget } from "../budget.ts";
import { node, once, opaque, type Field, type Shape, type ZodNode } from "../nodes.ts";
import { isZod, majorOf, type Major, type Release } from "../release.ts";
import { reasonOf } from "../sketch.ts";
import { construct } from "./constructors.ts";
import { applyMethod, partOf } from "./methods.ts";

/** A call of one of Zod's functions or methods. */
export interface Step {
  readonly name: string;
  readonly args: readonly Ref[];
  readonly at: Site;
}

/** The name of a function of the module, however it is imported: `string`, `coerce.number`. */
export function exportName(symbol: SymbolRef): string {
  return symbol.path.replace(/^((z|default|core)\.)+/, "");
}

/** Reads the calls that build a schema into nodes, as one release of Zod would run them. */
export class Reader {
  readonly budget = new Budget();
  /** The code calls something that this major lacks, so it is written for the other one. */
  mismatched = false;
  private readonly nodes = new Map<object, ZodNode>();
  private readonly majors = new Map<string, Major | undefined>();

  constructor(
    readonly release: Release,
    readonly context: Context,
  ) {}

  get isFour(): boolean {
    return this.release.major === 4;
  }

  /** A schema, or a raw shape as the object that an SDK makes of it. */
  root(ref: Ref): ZodNode {
    return ref.kind === "object" ? node({ type: "object", shape: this.shape(ref) }, ref.at) : this.read(ref);
  }

  read(ref: Ref): ZodNode {
    const { symbol } = ref;
    if (!symbol || !isZod(ref)) return opaque(reasonOf(ref), ref.at);
    let known = this.nodes.get(ref.identity);
    if (!known) {
      known = this.budget.nest(() => this.readSymbol(symbol, ref.at));
      this.nodes.set(ref.identity, known);
    }
    return known;
  }

  argument(step: Step, index: number): ZodNode {
    const ref = step.args[index];
    return ref ? this.read(ref) : opaque(`is missing from \`${step.name}()\``, step.at);
  }

  shape(ref: Ref): () => Shape {
    return once(() => {
      if (ref.kind !== "object") return { fields: new Map(), gap: ref.kind === "absent" ? undefined : reasonOf(ref) };
      const fields = ref.keys().map((key): [string, Field] => {
        const value = ref.get(key);
        return [key, { at: value.at, ref: value, node: once(() => this.read(value)) }];
      });
      this.budget.spend(fields.length);
      return { fields: new Map(fields), gap: ref.gap?.reason };
    });
  }

  /** For a function or method that only the other major has. */
  missing(step: Step): ZodNode {
    this.mismatched = true;
    return opaque(`made by \`${step.name}()\`, which Zod ${this.release.major} does not have`, step.at);
  }

  private readSymbol(symbol: SymbolRef, at: Site): ZodNode {
    if (this.isOtherMajor(symbol)) return opaque("made by another major version of Zod", at);
    const { parent, step, args } = symbol;
    if (step !== "()") {
      const part = parent && partOf(this.read(withoutDef(parent)), step);
      return part ?? opaque(`read from \`.${step}\` of a Zod schema`, at);
    }
    const callee = parent?.symbol;
    if (!callee || !args) return opaque("known only by its Zod type", at);
    const owner = callee.parent && isZod(callee.parent) ? callee.parent : undefined;
    const call = { name: owner ? callee.step : exportName(callee), args, at };
    const made = owner ? applyMethod(this.read(owner), call, this) : construct(call, this);
    return made ?? opaque(`made by \`${call.name}()\`, which is not followed here`, at);
  }

  private isOtherMajor(symbol: SymbolRef): boolean {
    const key = `${symbol.module} ${symbol.importer}`;
    if (!this.majors.has(key)) this.majors.set(key, majorOf(symbol, this.context));
    return (this.majors.get(key) ?? this.release.major) !== this.release.major;
  }
}

/** A schema's `_def` has most of the parts that the schema itself has. */
export function withoutDef(ref: Ref): Ref {
  const { step, parent } = ref.symbol ?? {};
  return parent && (step === "_def" || step === "def") ? parent : ref;
}
