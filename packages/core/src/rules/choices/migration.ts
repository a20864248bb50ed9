import { type Data, entryOf, isValue, stringOf } from "../../evaluator/data.ts";
import { type Edit, keep, remove, renameKey, setProperty, setValue } from "../../records/edits.ts";
import type { Choice, Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import type { RequestUse } from "../rule.ts";
import { closingBreaksExamples } from "../shared/closed-examples.ts";
import { exceedsStrictLimits } from "../shared/strict-limits.ts";
import { editsToMakeStrict } from "../shared/strict-subset.ts";
import { blocksOf } from "./blocks.ts";
import { nameOf } from "./forcing.ts";
import { homeOf, neighboursOf } from "./neighbours.ts";

const mayBeStrict = ({ strict }: Tool): boolean => strict !== undefined && !isValue(strict, false);

/** The custom tools that the choice may call and that aren't strict yet. */
export function laxToolsOf({ tools }: Request, choice: Choice): Tool[] {
  const custom = tools.tools.filter((tool) => !tool.type && !mayBeStrict(tool));
  if (choice.kind === "any") return custom;
  const name = stringOf(choice.name);
  // An edit to one tool of a `map` changes them all.
  const origins = new Set(custom.filter((tool) => name && nameOf(tool) === name).map(({ at }) => homeOf(at)));
  return custom.filter(({ at }) => origins.has(homeOf(at)));
}

function isKnown(schema: Data | undefined): schema is Data {
  return schema?.kind === "object" && !schema.gap;
}

/** Whether the request is certain to stay within the strict limits once these tools are strict too. */
function staysWithinLimits({ tools, outputSchema }: Request, lax: readonly Tool[]): boolean {
  const strict = [...lax, ...tools.tools.filter((tool) => !tool.type && mayBeStrict(tool))];
  const schemas = [...strict.map(({ schema }) => schema), ...(outputSchema ? [outputSchema] : [])];
  return schemas.every(isKnown) && !exceedsStrictLimits(schemas);
}

/** An unknown model on the Claude API is a current one, and those all take `strict`. */
const takesStrict = ({ model }: Request): boolean => model.facts?.strict ?? model.platforms.join() === "anthropic";

/** Whether these tools' text also makes tools with other schemas, as in a wrapper, or goes where `strict` may fail. */
function harmsOthers(lax: readonly Tool[], requests: readonly Request[]): boolean {
  const homes = new Set(lax.map(({ at }) => homeOf(at)));
  const schemas = new Set(lax.map(({ schema }) => homeOf(schema?.at)));
  return requests.some((request) => {
    const changed = request.tools.tools.filter(({ at }) => homes.has(homeOf(at)));
    if (changed.length === 0) return false;
    const isOtherSchema = changed.some(({ schema }) => !schemas.has(homeOf(schema?.at)));
    return isOtherSchema || !takesStrict(request) || !staysWithinLimits(request, changed);
  });
}

/** Edits after which these tools are strict and the API is certain to accept the request. */
export function editsToStrictTools(request: Request, lax: readonly Tool[], { inFile }: RequestUse): Edit[] | undefined {
  const { model, tools } = request;
  if (model.facts?.strict !== true || tools.gap || lax.length === 0) return undefined;
  if (harmsOthers(lax, inFile) || lax.some(closingBreaksExamples)) return undefined;
  if (!staysWithinLimits(request, lax)) return undefined;

  const edits: Edit[] = [];
  for (const { at, strictKey, schema, allowedCallers, mishaps } of lax) {
    const closing = schema && editsToMakeStrict(schema);
    if (!closing || !strictKey || allowedCallers || mishaps?.length) return undefined;
    edits.push(...closing, setProperty(at, strictKey, true));
  }
  return edits;
}

function needsTools(block: Data): boolean {
  return (
    /^tool_(?:use|result)$/.test(stringOf(entryOf(block, "type")) ?? "") || entryOf(block, "citations") !== undefined
  );
}

/** Edits that ask for the lone tool's input as structured output, in place of `tools` and `tool_choice`. */
export function editsToStructuredOutput(request: Request, choice: Choice, use: RequestUse): Edit[] | undefined {
  const { dialect, model, tools, outputSchema, gainsTools, reply } = request;
  const [tool, ...others] = tools.tools;
  if (dialect !== "messages" || model.facts?.strict !== true || outputSchema || gainsTools || tools.gap)
    return undefined;
  // A tool that is run, or a conversation that has called one, needs the tool.
  if (!tools.at || !tool?.sent || tool.type || tool.handler || others.length > 0) return undefined;
  if (reply?.firstCallOnly || reply?.endlessForcing || blocksOf(request).some(needsTools)) return undefined;

  const { schema } = tool;
  const sendsTheSame = ({ tools: { tools: own, gap }, choice: its }: Request): boolean =>
    !gap &&
    homeOf(its?.at) === homeOf(choice.at) &&
    own.length === 1 &&
    homeOf(own[0]?.schema?.at) === homeOf(schema?.at);
  if (!neighboursOf(request, use).every(sendsTheSame)) return undefined;
  const closing = schema && editsToMakeStrict(schema);
  if (!schema || !closing || closingBreaksExamples(tool) || exceedsStrictLimits([schema])) return undefined;
  return [
    ...closing,
    remove(tools.at),
    renameKey(choice.at, "output_config"),
    setValue(choice.at, { format: { type: "json_schema", schema: keep(schema.at) } }),
  ];
}
