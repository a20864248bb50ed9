import type { Node } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { walk } from "../modules/walk.ts";
import { changeItems, setCell } from "./assignments.ts";
import { choose, firstOf, isPending, lazy, possibilities } from "./choices.ts";
import { escape, open, setSlot } from "./containers.ts";
import type { Gap } from "./data.ts";
import { evaluate } from "./expressions.ts";
import { Frame } from "./frames.ts";
import type { Machine } from "./machine.ts";
import { member, staticsOf } from "./members.ts";
import { overwriteUnknown } from "./objects.ts";
import { lost, lostTo } from "./opaque.ts";
import { dropped } from "./patience.ts";
import { type Cell, Scope } from "./scope.ts";
import { partOf } from "./relevance.ts";
import { type Write, writesIn } from "./syntax/writes.ts";
import { withType } from "./types.ts";
import { type Settled, type Value } from "./values.ts";

/** How many of the assignments to one variable are read. Past it the value is plain unknown. */
const MOST_ASSIGNMENTS = 4;

/** What a write that runs at some other time assigns, as far as that doesn't depend on its own function. */
function assignedBy(m: Machine, write: Write, scope: Scope, gap: Gap): Value {
  const { value } = write;
  if (!value) return lostTo(gap, gap.place);
  return m.elsewhere(m.path, new Frame(undefined, [], false), () =>
    lazy(
      m,
      scope.at(value),
      () => {
        const detached = new Scope(scope.source, scope, { ...scope.activation, foreignWrites: undefined });
        for (const names of write.keys.length > 0 ? write.locals : [...write.locals, [write.root]]) {
          for (const name of names) detached.add(name, { value: lostTo(gap, gap.place), born: m.path });
        }
        // It may read the variable that it is assigned to, so it is settled while that still reads as unknown.
        return firstOf(possibilities(m, evaluate(m, value, detached)), scope.at(value));
      },
      () => true,
    ),
  );
}

function alter(m: Machine, target: Value<Settled>, write: Write, depth: number, assigned: () => Value, gap: Gap): void {
  const term = target.term.kind === "class" ? staticsOf(m, target.term, target).term : target.term;
  const { keys, kind } = write;
  const key = keys[depth];
  if (depth < keys.length - (kind === "assign" ? 1 : 0)) {
    if (key === undefined) escape(m, [target], gap);
    else if (term.kind === "object" && term.slots.has(key)) {
      alterAll(m, member(m, target, key, gap.place), write, depth + 1, assigned, gap);
    }
  } else if (term.kind === "object") {
    if (kind === "assign" && key !== undefined) setSlot(m, term, key, assigned(), m.conditions.atom({ foreign: true }));
    // A method named `add` or `delete` on the user's own object is followed where it is called.
    else if (kind === "assign" || write.extendsObject) overwriteUnknown(m, term, gap, gap.place);
  } else if (term.kind === "array") {
    if (kind === "add") open(term, gap);
    else changeItems(m, term, gap.place);
  } else if (term.kind === "map" || term.kind === "set") {
    open(term, gap);
    if (kind === "add" && term.kind === "set") return;
    const kept = m.undecided();
    for (const [id, entry] of term.entries)
      term.entries.set(id, { ...entry, when: m.conditions.and(entry.when, kept) });
  }
}

function alterAll(m: Machine, target: Value, write: Write, depth: number, assigned: () => Value, gap: Gap): void {
  for (const { value } of possibilities(m, target)) alter(m, value, write, depth, assigned, gap);
}

/** Lets a write to part of a value have happened, or not. */
export function applyWrite(m: Machine, target: Value, write: Write, scope: Scope, type?: Node): void {
  const gap = { reason: "is changed elsewhere", place: scope.at(write.node) };
  const assigned = (): Value => {
    const value = assignedBy(m, write, scope, gap);
    return type ? withType(m, value, type, scope) : value;
  };
  alterAll(m, target, write, 0, assigned, gap);
}

/** Counts what other functions may do to a variable that has just been declared. */
export function applyForeignWrites(m: Machine, cell: Cell, writes: readonly Write[], scope: Scope): void {
  const isWhole = ({ kind, keys }: Write): boolean => kind === "assign" && keys.length === 0;
  const assignments = writes.filter(isWhole);
  if (assignments[0]) {
    const gap = { reason: "is assigned elsewhere", place: scope.at(assignments[0].node) };
    const value =
      assignments.length > MOST_ASSIGNMENTS
        ? lostTo(gap, gap.place)
        : assignments.map((write) => assignedBy(m, write, scope, gap)).reduce((a, b) => choose(m.undecided(), a, b));
    const untouched = m.conditions.atom({ foreign: true });
    cell.foreign = { value: cell.type ? withType(m, value, cell.type, scope) : value, untouched };
  }
  const partial = writes.filter((write) => !isWhole(write));
  if (partial.length === 0) return;
  const { value } = cell;
  const apply = (): Value => {
    for (const write of partial) applyWrite(m, value, write, scope);
    return value;
  };
  cell.value = isPending(value) ? lazy(m, value, apply, value.term.telling) : apply();
}

/** Forgets what any number of turns of a loop may have written. */
export function forgetLoop(m: Machine, loop: Node, scope: Scope): void {
  const gap = { reason: "changes in a loop", place: scope.at(loop) };
  for (const write of writesIn(loop)) {
    const cell = write.root === "this" ? undefined : scope.find(write.root);
    const target = write.root === "this" ? scope.activation.self : cell?.value;
    if (cell && write.kind === "assign" && write.keys.length === 0) {
      const value = lost(gap.reason, gap.place);
      setCell(m, cell, cell.type ? withType(m, value, cell.type, scope) : value);
    } else if (target && !isPending(target)) alterAll(m, target, write, 0, () => lostTo(gap, gap.place), gap);
  }
}

/** A loop or a callback was left half-way, so it may have changed whatever it names. */
export function abandon(m: Machine, code: Node, scope: Scope): void {
  const named = new Set<Value>();
  walk(code, (node) => {
    const cell = node.type === "Identifier" ? scope.find(node.name) : undefined;
    if (cell) named.add(cell.value);
  });
  forgetLoop(m, code, scope);
  escape(m, [...named], dropped(scope.at(code)).term);
}

/** A statement was given up half-way, so nothing that it names can be trusted. */
export function distrust(m: Machine, place: Place, scope: Scope, gap: Gap): void {
  const part = partOf(place.source, place.node);
  const cells = [...(part?.mentions ?? [])].flatMap((name) => scope.find(name) ?? []);
  escape(
    m,
    cells.map(({ value }) => value),
    gap,
  );
  for (const name of part?.sets ?? []) {
    const cell = scope.find(name);
    if (cell) cell.value = lostTo(gap, place);
    else scope.add(name, { value: lostTo(gap, place), born: m.path });
  }
}
