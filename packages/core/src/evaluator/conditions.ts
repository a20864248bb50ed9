declare const conditionBrand: unique symbol;

/** A formula over the tests that can't be decided. Equal formulas are the same number. */
export type Condition = number & { readonly [conditionBrand]: true };

export const NEVER = 0 as Condition;
export const ALWAYS = 1 as Condition;

/** Keeps a pair of node numbers within one safe integer. */
const SPAN = 2 ** 26;

/**
 * Conditions as a binary decision diagram, which makes "can both hold?" exact and cheap. Newer atoms sit on top,
 * so narrowing a path by a new test adds one node.
 */
export class Conditions<Atom> {
  private readonly atoms: Atom[] = [];
  private readonly nodesByAtom: Map<number, Condition>[] = [];
  private readonly levels: number[] = [-1, -1];
  private readonly lows: Condition[] = [NEVER, ALWAYS];
  private readonly highs: Condition[] = [NEVER, ALWAYS];
  private readonly conjunctions = new Map<number, Condition>();
  private readonly negations: (Condition | undefined)[] = [ALWAYS, NEVER];

  /** `charge` is told of each unit of work, and may throw to end it. */
  constructor(private readonly charge: () => void) {}

  /** A new test, independent of all others. */
  atom(atom: Atom): Condition {
    this.nodesByAtom.push(new Map());
    return this.node(this.atoms.push(atom) - 1, NEVER, ALWAYS);
  }

  not(a: Condition): Condition {
    let result = this.negations[a];
    if (result === undefined) {
      result = this.node(this.levels[a]!, this.not(this.lows[a]!), this.not(this.highs[a]!));
      this.negations[a] = result;
      this.negations[result] = a;
    }
    return result;
  }

  and(a: Condition, b: Condition): Condition {
    if (a === b || b === ALWAYS || a === NEVER) return a;
    if (a === ALWAYS || b === NEVER) return b;
    const key = a < b ? a * SPAN + b : b * SPAN + a;
    let result = this.conjunctions.get(key);
    if (result === undefined) {
      this.charge();
      const level = Math.max(this.levels[a]!, this.levels[b]!);
      const splitsA = this.levels[a] === level;
      const splitsB = this.levels[b] === level;
      const low = this.and(splitsA ? this.lows[a]! : a, splitsB ? this.lows[b]! : b);
      const high = this.and(splitsA ? this.highs[a]! : a, splitsB ? this.highs[b]! : b);
      result = this.node(level, low, high);
      this.conjunctions.set(key, result);
    }
    return result;
  }

  or(a: Condition, b: Condition): Condition {
    return this.not(this.and(this.not(a), this.not(b)));
  }

  without(a: Condition, b: Condition): Condition {
    return this.and(a, this.not(b));
  }

  implies(a: Condition, b: Condition): boolean {
    return a === b || this.without(a, b) === NEVER;
  }

  /** Holds wherever some outcome of the chosen atoms makes `a` hold. */
  forSome(a: Condition, chosen: (atom: Atom) => boolean, done = new Map<Condition, Condition>()): Condition {
    if (a <= ALWAYS) return a;
    let result = done.get(a);
    if (result === undefined) {
      const level = this.levels[a]!;
      const low = this.forSome(this.lows[a]!, chosen, done);
      const high = this.forSome(this.highs[a]!, chosen, done);
      result = chosen(this.atoms[level]!) ? this.or(low, high) : this.node(level, low, high);
      done.set(a, result);
    }
    return result;
  }

  /** The atoms that the condition depends on. */
  atomsOf(a: Condition): Set<Atom> {
    const nodes = new Set([a]);
    const atoms = new Set<Atom>();
    for (const node of nodes) {
      if (node <= ALWAYS) continue;
      atoms.add(this.atoms[this.levels[node]!]!);
      nodes.add(this.lows[node]!).add(this.highs[node]!);
    }
    return atoms;
  }

  private node(level: number, low: Condition, high: Condition): Condition {
    if (low === high) return low;
    const nodes = this.nodesByAtom[level]!;
    let node = nodes.get(low * SPAN + high);
    if (node === undefined) {
      node = (this.levels.push(level) - 1) as Condition;
      this.lows.push(low);
      this.highs.push(high);
      this.negations.push(undefined);
      nodes.set(low * SPAN + high, node);
    }
    return node;
  }
}
