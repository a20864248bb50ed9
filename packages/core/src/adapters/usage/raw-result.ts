import { only, possibilities } from "../../evaluator/choices.ts";
import { ALWAYS, type Condition, NEVER } from "../../evaluator/conditions.ts";
import { originOf } from "../../evaluator/data.ts";
import type { Machine } from "../../evaluator/machine.ts";
import { CALL, type Opaque } from "../../evaluator/opaque.ts";
import { calleeName } from "../../evaluator/syntax/nodes.ts";
import { isOpaque, type Value } from "../../evaluator/values.ts";
import type { Place } from "../../modules/source.ts";
import { readOf } from "./uses.ts";

/** Deep enough for the JSON text in the first block of an MCP result. */
const MOST_DEPTH = 5;
const AXIOS_BODY = /^(?:create\(\)\.?)?(?:get|post|request)?\(\)\.data$/;
const SUPABASE_ROWS = /\.from\(\)\.select\(\)(?:\.(?:eq|neq|gte?|lte?|i?like|in|is|match|order)\(\))*\.data$/;

/** Where a whole HTTP body or row set is made that the value holds, as it is or as JSON text. */
export function rawResultIn(m: Machine, result: Value, path: Condition = ALWAYS, depth = 0): Place | undefined {
  if (depth > MOST_DEPTH) return undefined;
  for (const { value, when } of possibilities(m, result)) {
    const { term } = value;
    const here = m.conditions.and(path, when);
    if (here === NEVER) continue;
    if (isOpaque(term) && (isHttpBody(m, term, here) || isRowSet(m, term))) return originOf(value);
    let parts: Iterable<Value> = [];
    if (term.kind === "object") parts = term.slots.values();
    else if (term.kind === "array") parts = term.items.map((item) => item.value);
    else if (isOpaque(term) && term.serialises) parts = [term.serialises];
    for (const part of parts) {
      const found = rawResultIn(m, part, here, depth + 1);
      if (found) return found;
    }
  }
  return undefined;
}

/** What the method was called on, if the value is the result of one of these methods. */
function receiverOf(term: Opaque | undefined, methods: RegExp): Value<Opaque> | undefined {
  const method = term?.step === CALL ? term.parent?.term : undefined;
  return method && methods.test(method.step) ? method.parent : undefined;
}

function isHttpBody(m: Machine, term: Opaque, path: Condition): boolean {
  if (term.library?.module === "axios") return AXIOS_BODY.test(term.path);
  const response = receiverOf(term, /^(?:json|text)$/);
  const node = response && originOf(response).node;
  if (node?.type !== "CallExpression" || calleeName(node.callee) !== "fetch") return false;
  const succeeded = readOf(response?.term, "ok")?.tests?.truthy ?? ALWAYS;
  return m.conditions.and(path, succeeded) !== NEVER;
}

function isRowSet(m: Machine, term: Opaque): boolean {
  if (receiverOf(term, /^findMany$/)) {
    const query = term.args?.[0] && only(m, term.args[0])?.term;
    if (!query) return term.args?.length === 0;
    return (
      query.kind === "object" &&
      !query.gap &&
      !["select", "columns", "take", "limit"].some((key) => query.slots.has(key))
    );
  }
  if (SUPABASE_ROWS.test(term.path)) {
    let select = term;
    while (select.parent && !receiverOf(select, /^select$/)) select = select.parent.term;
    return select.args?.length === 0 || firstText(m, select) === "*";
  }
  const run = term.step === "rows" || term.step === "0" ? term.parent?.term : term;
  const prepared = receiverOf(run, /^all$/)?.term;
  const statement = prepared?.step === CALL ? prepared : receiverOf(run, /^(?:query|execute|all)$/) && run;
  const sql = statement ? firstText(m, statement) : "";
  const picksOneRow = term.step === "0" && !run?.library?.module.startsWith("mysql2");
  return !picksOneRow && /^\s*select\s+\*\s+from\b/i.test(sql) && !/\b(?:limit|fetch\s+first|id\s*=)/i.test(sql);
}

function firstText(m: Machine, call: Opaque): string {
  const term = only(m, call.args?.[0])?.term;
  return term?.kind === "primitive" ? String(term.value) : "";
}
