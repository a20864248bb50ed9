declare const conditionBrand: unique symbol;

/**
 * A formula over the tests that can't be decided. Equal formulas are the same number: a node's index, with a last
 * bit that negates it.
 */
export type Condition = number & { readonly [conditionBrand]: true };

export const NEVER = 0 as Condition;
export const ALWAYS = 1 as Condition;

/** The most work on one formula. */
const MOST_WORK = 400;
const TOO_HARD = -1 as Condition;
const RECENT_RESULTS = 1024;

/** A node's fields, side by side in one array. */
const [LEVEL, LOW, HIGH, SIZE_BOUND, VISIT, FIELDS] = [0, 1, 2, 3, 4, 5];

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
  private nodes = Int32Array.of(-1, NEVER, NEVER, 0, 0);
  private count = 1;
  /** Node indices by hash, with open addressing. */
  private table = new Int32Array(2);
  /** Recent conjunctions, as triples of two operands and their result. */
  private recent: Int32Array | undefined = undefined;
  private work = 0;
  private visits = 0;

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
    return (a ^ 1) as Condition;
  }

  and(a: Condition, b: Condition): Condition {
    this.work = 0;
    const result = this.conjunction(a, b, true);
    if (this.work > 0) this.charge(this.work);
    return result === TOO_HARD ? this.atom(this.blurred) : result;
  }

  or(a: Condition, b: Condition): Condition {
    return this.not(this.and(this.not(a), this.not(b)));
  }

  without(a: Condition, b: Condition): Condition {
    return this.and(a, this.not(b));
  }

  /** Whether both can hold at once. It builds nothing, and stops at the first case. */
  overlap(a: Condition, b: Condition): boolean {
    this.work = 0;
    const result = this.conjunction(a, b, false);
    if (this.work > 0) this.charge(this.work);
    return result !== NEVER;
  }

  implies(a: Condition, b: Condition): boolean {
    return !this.overlap(a, this.not(b));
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
      const level = this.level(a);
      const low = this.forSome(this.branch(a, level, LOW), chosen, done);
      const high = this.forSome(this.branch(a, level, HIGH), chosen, done);
      const isBlurred = Math.max(this.level(low), this.level(high)) > level;
      if (isBlurred) result = this.atom(this.blurred);
      else result = chosen(this.atoms[level]!) ? this.or(low, high) : this.node(level, low, high);
      done.set(a, result);
    }
    return result;
  }

  /** Whether the diagram has more than `most` nodes. */
  isLargerThan(a: Condition, most: number): boolean {
    const field = (a >> 1) * FIELDS + SIZE_BOUND;
    if (this.nodes[field]! <= most) return false;
    const size = this.indicesOf(a, most).length;
    if (size <= most) this.nodes[field] = size;
    return size > most;
  }

  /** The atoms that the condition depends on. */
  atomsOf(a: Condition): Set<Atom> {
    const atoms = new Set<Atom>();
    for (const index of this.indicesOf(a, Infinity)) if (index) atoms.add(this.atoms[this.nodes[index * FIELDS]!]!);
    return atoms;
  }

  private indicesOf(a: Condition, most: number): number[] {
    const { nodes } = this;
    const visit = ++this.visits;
    const indices = [a >> 1];
    for (let next = 0; next < indices.length && indices.length <= most; next++) {
      for (let side = LOW; side <= HIGH && indices[next] !== 0; side++) {
        const child = nodes[indices[next]! * FIELDS + side]! >> 1;
        if (nodes[child * FIELDS + VISIT] !== visit) indices.push(child);
        nodes[child * FIELDS + VISIT] = visit;
      }
    }
    return indices;
  }

  private level(a: Condition): number {
    return this.nodes[(a >> 1) * FIELDS + LEVEL]!;
  }

  /** What is left of `a` once the atom at `level` is decided. */
  private branch(a: Condition, level: number, side: number): Condition {
    return this.level(a) === level ? ((this.nodes[(a >> 1) * FIELDS + side]! ^ (a & 1)) as Condition) : a;
  }

  /** Unless it `builds`, only whether the result is `NEVER` means anything. */
  private conjunction(a: Condition, b: Condition, builds: boolean): Condition {
    if (a === b || b === ALWAYS || a === NEVER) return a;
    if (a === ALWAYS || b === NEVER) return b;
    if ((a ^ b) === 1) return NEVER;
    if (a > b) return this.conjunction(b, a, builds);
    const recent = (this.recent ??= new Int32Array(3 * RECENT_RESULTS));
    const slot = 3 * (hash(a, b, 0) % RECENT_RESULTS);
    if (recent[slot] === a && recent[slot + 1] === b) return recent[slot + 2] as Condition;
    if (++this.work > MOST_WORK) return TOO_HARD;
    const level = Math.max(this.level(a), this.level(b));
    const low = this.conjunction(this.branch(a, level, LOW), this.branch(b, level, LOW), builds);
    if (low === TOO_HARD || (!builds && low !== NEVER)) return low;
    const high = this.conjunction(this.branch(a, level, HIGH), this.branch(b, level, HIGH), builds);
    if (high === TOO_HARD || (!builds && high !== NEVER)) return high;
    recent[slot] = a;
    recent[slot + 1] = b;
    return (recent[slot + 2] = this.node(level, low, high));
  }

  private constrained(a: Condition, context: Condition): Condition {
    if (a <= ALWAYS || context <= ALWAYS || ++this.work > MOST_WORK) return a;
    if (a >> 1 === context >> 1) return a === context ? ALWAYS : NEVER;
    const level = Math.max(this.level(a), this.level(context));
    const low = this.branch(context, level, LOW);
    const high = this.branch(context, level, HIGH);
    if (low === NEVER) return this.constrained(this.branch(a, level, HIGH), high);
    if (high === NEVER) return this.constrained(this.branch(a, level, LOW), low);
    if (this.level(a) !== level) return a;
    const whereLow = this.constrained(this.branch(a, level, LOW), low);
    return this.node(level, whereLow, this.constrained(this.branch(a, level, HIGH), high));
  }

  private node(level: number, low: Condition, high: Condition): Condition {
    if (low === high) return low;
    // Of a formula and its negation, the one whose low branch is plain is stored.
    if (low & 1) return this.not(this.node(level, this.not(low), this.not(high)));
    if (this.count * FIELDS === this.nodes.length) this.grow();
    const { nodes, table } = this;
    const slot = this.slotOf(level, low, high);
    if (table[slot] === 0) {
      const start = (table[slot] = this.count++) * FIELDS;
      nodes[start + LEVEL] = level;
      nodes[start + LOW] = low;
      nodes[start + HIGH] = high;
      const below = nodes[(low >> 1) * FIELDS + SIZE_BOUND]! + nodes[(high >> 1) * FIELDS + SIZE_BOUND]!;
      nodes[start + SIZE_BOUND] = Math.min(0xffff, below + 1);
    }
    return (table[slot]! << 1) as Condition;
  }

  /** The slot that holds this node, or the empty one where it belongs. */
  private slotOf(level: number, low: number, high: number): number {
    const { nodes, table } = this;
    const mask = table.length - 1;
    for (let slot = hash(level, low, high) & mask; ; slot = (slot + 1) & mask) {
      const start = table[slot]! * FIELDS;
      if (start === 0) return slot;
      if (nodes[start + LEVEL] === level && nodes[start + LOW] === low && nodes[start + HIGH] === high) return slot;
    }
  }

  private grow(): void {
    const nodes = new Int32Array(Math.max(256 * FIELDS, 2 * this.nodes.length));
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.table = new Int32Array((2 * nodes.length) / FIELDS);
    for (let index = 1, start = FIELDS; index < this.count; index++, start += FIELDS) {
      this.table[this.slotOf(nodes[start + LEVEL]!, nodes[start + LOW]!, nodes[start + HIGH]!)] = index;
    }
  }
}
