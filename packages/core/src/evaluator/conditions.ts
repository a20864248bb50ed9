declare const conditionBrand: unique symbol;

/** A formula over the tests that can't be decided. Equal formulas are the same number. */
export type Condition = number & { readonly [conditionBrand]: true };

export const NEVER = 0 as Condition;
export const ALWAYS = 1 as Condition;

/** The most work on one formula. */
const MOST_WORK = 1_000;
const TOO_HARD = -1 as Condition;
const RECENT_RESULTS = 2048;

/** A small integer, which a `Map` finds much faster than a string or a large number. */
function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/**
 * Conditions as a binary decision diagram, which makes "can both hold?" exact and cheap. Newer atoms sit on top,
 * so narrowing a path by a new test adds one node.
 */
export class Conditions<Atom> {
  private readonly atoms: Atom[] = [];
  private readonly levels: number[] = [-1, -1];
  private readonly lows: Condition[] = [NEVER, ALWAYS];
  private readonly highs: Condition[] = [NEVER, ALWAYS];
  /** `TOO_HARD` until it is first asked for. */
  private readonly negations: Condition[] = [ALWAYS, NEVER];
  private readonly sizeBounds: number[] = [0, 0];
  private readonly nodesByHash = new Map<number, Condition>();
  /** Recent conjunctions, as triples of two operands and their result. */
  private recent: Int32Array | undefined = undefined;
  private work = 0;

  /**
   * `charge` is told of the work done, and may throw to end it. A formula that is too hard to build is replaced by
   * a new atom, `blurred`, of which nothing is known.
   */
  constructor(
    private readonly charge: (work: number) => void,
    private readonly blurred: Atom,
  ) {}

  /** A new test, independent of all others. */
  atom(atom: Atom): Condition {
    return this.node(this.atoms.push(atom) - 1, NEVER, ALWAYS);
  }

  not(a: Condition): Condition {
    let result = this.negations[a]!;
    if (result === TOO_HARD) {
      result = this.node(this.levels[a]!, this.not(this.lows[a]!), this.not(this.highs[a]!));
      this.negations[a] = result;
      this.negations[result] = a;
    }
    return result;
  }

  and(a: Condition, b: Condition): Condition {
    this.work = 0;
    const result = this.conjunction(a, b);
    if (this.work > 0) this.charge(this.work);
    return result === TOO_HARD ? this.atom(this.blurred) : result;
  }

  or(a: Condition, b: Condition): Condition {
    return a === NEVER ? b : b === NEVER ? a : this.not(this.and(this.not(a), this.not(b)));
  }

  without(a: Condition, b: Condition): Condition {
    return this.and(a, this.not(b));
  }

  implies(a: Condition, b: Condition): boolean {
    return a === b || this.without(a, b) === NEVER;
  }

  /** A formula, usually a smaller one, that equals `a` wherever `context` holds. */
  within(a: Condition, context: Condition): Condition {
    this.work = 0;
    const result = this.constrained(a, context);
    this.charge(this.work);
    return result;
  }

  /** Holds wherever some outcome of the chosen atoms makes `a` hold. */
  forSome(a: Condition, chosen: (atom: Atom) => boolean, done = new Map<Condition, Condition>()): Condition {
    if (a <= ALWAYS) return a;
    let result = done.get(a);
    if (result === undefined) {
      const level = this.levels[a]!;
      const low = this.forSome(this.lows[a]!, chosen, done);
      const high = this.forSome(this.highs[a]!, chosen, done);
      const isBlurred = Math.max(this.levels[low]!, this.levels[high]!) > level;
      if (isBlurred) result = this.atom(this.blurred);
      else result = chosen(this.atoms[level]!) ? this.or(low, high) : this.node(level, low, high);
      done.set(a, result);
    }
    return result;
  }

  /** Whether the diagram has more than `most` nodes. */
  isLargerThan(a: Condition, most: number): boolean {
    if (this.sizeBounds[a]! <= most) return false;
    const size = this.nodesOf(a, most).size;
    if (size <= most) this.sizeBounds[a] = size;
    return size > most;
  }

  /** The atoms that the condition depends on. */
  atomsOf(a: Condition): Set<Atom> {
    return new Set(
      [...this.nodesOf(a, Infinity)].filter((node) => node > ALWAYS).map((node) => this.atoms[this.levels[node]!]!),
    );
  }

  private nodesOf(a: Condition, most: number): Set<Condition> {
    const nodes = new Set([a]);
    for (const node of nodes) {
      if (nodes.size > most) break;
      nodes.add(this.lows[node]!).add(this.highs[node]!);
    }
    return nodes;
  }

  private low(a: Condition, level: number): Condition {
    return this.levels[a] === level ? this.lows[a]! : a;
  }

  private high(a: Condition, level: number): Condition {
    return this.levels[a] === level ? this.highs[a]! : a;
  }

  private conjunction(a: Condition, b: Condition): Condition {
    if (a === b || b === ALWAYS || a === NEVER) return a;
    if (a === ALWAYS || b === NEVER) return b;
    if (this.negations[a] === b) return NEVER;
    if (a > b) return this.conjunction(b, a);
    const recent = (this.recent ??= new Int32Array(3 * RECENT_RESULTS));
    const slot = 3 * (hash(a, b, 0) % RECENT_RESULTS);
    if (recent[slot] === a && recent[slot + 1] === b) return recent[slot + 2] as Condition;
    if (++this.work > MOST_WORK) return TOO_HARD;
    const level = Math.max(this.levels[a]!, this.levels[b]!);
    const low = this.conjunction(this.low(a, level), this.low(b, level));
    const high = low === TOO_HARD ? low : this.conjunction(this.high(a, level), this.high(b, level));
    if (high === TOO_HARD) return high;
    recent[slot] = a;
    recent[slot + 1] = b;
    return (recent[slot + 2] = this.node(level, low, high));
  }

  private constrained(a: Condition, context: Condition): Condition {
    if (a <= ALWAYS || context <= ALWAYS || ++this.work > MOST_WORK) return a;
    if (a === context) return ALWAYS;
    const level = Math.max(this.levels[a]!, this.levels[context]!);
    const [low, high] = [this.low(context, level), this.high(context, level)];
    if (low === NEVER) return this.constrained(this.high(a, level), high);
    if (high === NEVER) return this.constrained(this.low(a, level), low);
    if (this.levels[a] !== level) return a;
    return this.node(level, this.constrained(this.lows[a]!, low), this.constrained(this.highs[a]!, high));
  }

  private node(level: number, low: Condition, high: Condition): Condition {
    if (low === high) return low;
    let key = hash(level, low, high);
    for (let node; (node = this.nodesByHash.get(key)) !== undefined; key++) {
      if (this.levels[node] === level && this.lows[node] === low && this.highs[node] === high) return node;
    }
    const node = (this.levels.push(level) - 1) as Condition;
    this.lows.push(low);
    this.highs.push(high);
    this.negations.push(TOO_HARD);
    this.sizeBounds.push(Math.min(MOST_WORK, this.sizeBounds[low]! + this.sizeBounds[high]! + 1));
    this.nodesByHash.set(key, node);
    return node;
  }
}
