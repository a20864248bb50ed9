import type { BinaryExpression, ForStatement } from "oxc-parser";
import { numberOf } from "./builtins/arrays.ts";
import { evaluate } from "./expressions.ts";
import type { Machine } from "./machine.ts";
import { input, lost } from "./opaque.ts";
import type { Cell, Scope } from "./scope.ts";
import { firstOf } from "./choices.ts";
import { type Write, writesIn } from "./syntax/writes.ts";
import { opaqueEquals } from "./tests.ts";
import { primitive, type Value } from "./values.ts";

/** With more turns to come, only the next and the last are told apart. */
const MOST_TURNS = 4;

/** The `i` of `for (let i = …; i < n; i++)`, if nothing else writes it. */
export function counterOf({ test, update, body }: ForStatement, scope: Scope): Cell | undefined {
  if (update?.type !== "UpdateExpression" || update.operator !== "++" || test?.type !== "BinaryExpression") return;
  const { left, operator } = test;
  if (left.type !== "Identifier" || (operator !== "<" && operator !== "<=")) return;
  const isCounted = ({ root }: Write): boolean => root === left.name;
  return writesIn(update).some(isCounted) && !writesIn(body).some(isCounted) ? scope.own(left.name) : undefined;
}

/** What it can be in the turns to come. Code picks a fallback model by it, or forces a call on the last turn. */
export function laterCounts(m: Machine, loop: ForStatement, next: number, scope: Scope): Value | undefined {
  const { operator, right } = loop.test as BinaryExpression;
  const last = (numberOf(m, evaluate(m, right, scope)) ?? NaN) - Number(operator === "<");
  if (!Number.isInteger(last - next) || last < next) return undefined;
  const place = scope.at(loop);
  const isShort = last - next < MOST_TURNS;
  const counts = isShort ? Array.from({ length: last - next + 1 }, (_, index) => next + index) : [next, last];
  const values: Value[] = counts.map((count) => primitive(count, place));
  if (!isShort) values.push(lost("changes in a loop", place));
  const turn = input("changes in a loop", place).term;
  return firstOf(
    values.map((value, index) => ({ value, when: opaqueEquals(m, turn, index + 1) })),
    place,
  );
}
