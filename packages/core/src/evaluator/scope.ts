import type { Node } from "oxc-parser";
import type { Place, Source } from "../modules/source.ts";
import type { Condition } from "./conditions.ts";
import type { Invocation } from "./functions.ts";
import type { Write } from "./syntax/writes.ts";
import type { ClassTerm, Value } from "./values.ts";

/** A variable. */
export interface Cell {
  value: Value;
  readonly born: Condition;
  type?: Node;
  /** What other functions may assign to it at any time, and when none has. */
  foreign?: { readonly value: Value; readonly untouched: Condition };
}

/** What the scopes of one function run, or of one module, have in common. */
export interface Activation {
  readonly born: Condition;
  /** Writes by other functions to the variables declared here. */
  readonly foreignWrites: ReadonlyMap<string, readonly Write[]> | undefined;
  readonly self: Value | undefined;
  readonly home: ClassTerm | undefined;
  readonly call?: Invocation | undefined;
  /** Set in a constructor: sets up the fields once `super` has run. */
  readonly afterSuper?: (args: readonly Value[], place: Place) => void;
  /** Inside `__awaiter`, where `yield` means `await`. */
  readonly awaitsByYield?: boolean;
}

export class Scope {
  private cells: Map<string, Cell> | undefined = undefined;

  constructor(
    readonly source: Source,
    readonly parent: Scope | undefined,
    readonly activation: Activation,
  ) {}

  block(): Scope {
    return new Scope(this.source, this, this.activation);
  }

  copy(): Scope {
    const scope = new Scope(this.source, this.parent, this.activation);
    for (const [name, cell] of this.cells ?? []) scope.add(name, { ...cell });
    return scope;
  }

  /** Where `var` declares. */
  functionScope(): Scope {
    return this.parent?.activation === this.activation ? this.parent.functionScope() : this;
  }

  values(): Value[] {
    return Array.from(this.cells?.values() ?? [], ({ value }) => value);
  }

  own(name: string): Cell | undefined {
    return this.cells?.get(name);
  }

  find(name: string): Cell | undefined {
    return this.cells?.get(name) ?? this.parent?.find(name);
  }

  add(name: string, cell: Cell): Cell {
    (this.cells ??= new Map()).set(name, cell);
    return cell;
  }

  at(node: Node): Place {
    return { source: this.source, node };
  }
}
