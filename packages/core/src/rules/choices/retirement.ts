import { basename } from "node:path";
import { type Data, isValue, originOf, stringOf } from "../../evaluator/data.ts";
import type { ModelFacts, ModelTable } from "../../models/types.ts";
import { createLineIndex } from "../../modules/lines.ts";
import { rangeOf } from "../../modules/source.ts";
import { type Edit, setValue } from "../../records/edits.ts";
import type { Request } from "../../records/request.ts";
import type { RequestUse, RuleContext, Suggestion } from "../rule.ts";
import { builtinOf } from "../shared/builtin-tools.ts";
import { code, series } from "../shared/show-data.ts";
import { editToAuto, forcedChoiceOf } from "./forcing.ts";
import { homeOf, neighboursOf } from "./neighbours.ts";
import { offer } from "./offers.ts";
import { editToAdaptive, rejectsThinking } from "./thinking.ts";

export const successorMessages = {
  useModel: "Switch to {{model}}.",
  useModelAndAdapt: "Switch to {{model}} with {{changes}}.",
  useCompatible: "Switch to {{model}}, which accepts this request as it is.",
} as const;

type SuccessorId = keyof typeof successorMessages;

interface Candidate {
  readonly spelt: string;
  readonly facts: ModelFacts;
}

/** Something in a request that a model rejects, and the change that would suit it. */
interface Conflict {
  readonly what: string;
  readonly change: string;
  readonly edit: Edit | undefined;
}

function conflictsOf(request: Request, facts: ModelFacts): Conflict[] {
  const { thinking, tools } = request;
  const choice = forcedChoiceOf(request);
  const conflicts: Conflict[] = [];
  if (choice && facts.forcing === false) {
    const change = "`auto`, which no longer guarantees a call";
    conflicts.push({ what: "forced tool choice", change, edit: editToAuto(request, choice) });
  }
  if (thinking && rejectsThinking(facts, thinking)) {
    conflicts.unshift({ what: "thinking mode", change: "adaptive thinking", edit: editToAdaptive(facts, thinking) });
  }
  if (facts.strict === false && tools.tools.some(({ strict }) => isValue(strict, true))) {
    conflicts.push({ what: "strict tools", change: "", edit: undefined });
  }
  if (facts.datedComputerUse === false && tools.tools.some((tool) => builtinOf(tool)?.family === "computer")) {
    conflicts.push({ what: "computer use tool", change: "", edit: undefined });
  }
  return conflicts;
}

const familyOf = (id: string): string | undefined => /opus|sonnet|haiku|fable|mythos/.exec(id)?.[0];
const distinct = (texts: readonly string[]): string[] => [...new Set(texts)];

/** What to tell the author to do, and the edits that do it, for all the requests that use one written id. */
function successionOf(
  { id, facts }: { id: Data; facts: ModelFacts },
  requests: readonly Request[],
  models: ModelTable,
): { remedy: string; suggestions: Suggestion<SuccessorId>[] } {
  const candidate = (tableId: string | undefined): Candidate | undefined => {
    const spelt = tableId && models.spell(tableId, stringOf(id) ?? "");
    const found = spelt && models.find(spelt, facts.platforms);
    return found ? { spelt, facts: found } : undefined;
  };
  const conflictsWith = (each: Candidate): Conflict[] =>
    requests.flatMap((request) => conflictsOf(request, each.facts));
  const successor = candidate(facts.replacement);
  if (!successor)
    return { remedy: `Switch to ${facts.replacement ? code(facts.replacement) : "a current model"}.`, suggestions: [] };

  const model = code(successor.spelt);
  const swap = setValue(id.at, successor.spelt);
  const conflicts = conflictsWith(successor);
  if (conflicts.length === 0)
    return { remedy: `Switch to ${model}.`, suggestions: offer("useModel", [swap], { model }) };

  const compatible = models.ids
    .filter((each) => familyOf(each) === familyOf(facts.id))
    .map(candidate)
    .find(
      (each) =>
        each?.facts.status.kind === "active" && each.facts.forcing !== undefined && conflictsWith(each).length === 0,
    );
  const rejected = series(distinct(conflicts.map(({ what }) => what)), "and");
  const changes = series(distinct(conflicts.map(({ change }) => change)), "and");
  return {
    remedy: `Its replacement, ${model}, rejects this request's ${rejected}: change that too${compatible ? `, or switch to ${code(compatible.spelt)}` : ""}.`,
    suggestions: [
      ...offer("useModelAndAdapt", [swap, ...conflicts.map(({ edit }) => edit)], { model, changes }),
      ...(compatible
        ? offer("useCompatible", [setValue(id.at, compatible.spelt)], { model: code(compatible.spelt) })
        : []),
    ],
  };
}

/** ` (settings.ts:2)`, unless the id is written in the request itself. */
function whereWritten({ at }: Data): string {
  const { source, node } = originOf(at.trail);
  if (node === at.trail.node) return "";
  return ` (${basename(source.path)}:${createLineIndex(source.text).positionAt(rangeOf(node)[0]).line})`;
}

/** Reports a request whose model has this status. The message's id is the status. */
export function reportStatus<Status extends "retired" | "deprecated">(
  kind: Status,
  request: Request,
  { models, report }: RuleContext<NoInfer<Status> | SuccessorId>,
  use: RequestUse,
): void {
  const { id, facts, retargeted } = request.model;
  if (retargeted || !facts || facts.status.kind !== kind) return;
  const users = neighboursOf(request, use).filter(({ model }) => homeOf(model.id.at) === homeOf(id.at));
  const { remedy, suggestions } = successionOf({ id, facts }, users, models);
  const date = "date" in facts.status && facts.status.date ? ` on ${facts.status.date}` : "";
  report({
    messageId: kind,
    data: { model: code(stringOf(id) ?? facts.id) + whereWritten(id), date, remedy },
    at: id.at,
    suggestions,
  });
}
