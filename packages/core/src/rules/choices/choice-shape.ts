import { type Data, type ObjectData, entryOf, isValue, lacks, stringOf } from "../../evaluator/data.ts";
import { type Edit, type NewValue, keep, remove, renameKey, setValue } from "../../records/edits.ts";
import { PARALLEL, type Request } from "../../records/request.ts";
import { nearest } from "../../text/nearest.ts";
import type { Report } from "../rule.ts";
import { isPresent } from "../shared/schema-walk.ts";
import { code, show } from "../shared/show-data.ts";
import { acceptsForcing, nameOf } from "./forcing.ts";
import { offer } from "./offers.ts";

export const shapeMessages = {
  notObject: "`tool_choice` is {{value}}, but it must be an object. The request will be rejected. Write `{{shape}}`.",
  openAiShape:
    '`tool_choice` has OpenAI\'s shape. The request will be rejected. Write `{ type: "tool", name }` to force a tool.',
  missingType: "`tool_choice` has no `type`. The request will be rejected. Set it to `auto`, `any`, `tool` or `none`.",
  unknownType:
    "{{value}} is not a type of `tool_choice`. The request will be rejected. Use `auto`, `any`, `tool` or `none`.",
  missingName:
    "A `tool_choice` of type `tool` has no `name`. The request will be rejected. Name the tool, or use `any`.",
  parallelOnNone:
    "`disable_parallel_tool_use` is not allowed on a `tool_choice` of type `none`. The request will be rejected. Remove it.",
  extraKey: "{{key}} is not allowed on a `tool_choice` of type `{{type}}`. The request will be rejected. {{remedy}}",
  useType: "Change the type to `{{type}}`.",
  removeKey: "Remove {{key}}.",
} as const;

type ShapeReport = Report<keyof typeof shapeMessages>;

const TYPES = ["auto", "any", "tool", "none"];
const NAME_KEYS = ["toolName", "tool_name", "tool"];

/** The type that another API's word stands for. */
const typeMeant = (word: string | undefined): string | undefined =>
  word === "required" ? "any" : TYPES.find((type) => type === word && type !== "tool");

/** The edits, unless they would force a call that some possibility of the request rejects. */
type Guard = (type: string, name: Data | undefined, edits: Edit[]) => Edit[] | undefined;

function rewritten(sent: Data, type: string, name: Data | undefined, guard: Guard): Edit[] | undefined {
  const parallel = type === "none" ? undefined : entryOf(sent, PARALLEL);
  const nameValue: NewValue | undefined = name === sent ? stringOf(name) : name && keep(name.at);
  const shape = { type, ...(nameValue && { name: nameValue }), ...(parallel && { [PARALLEL]: keep(parallel.at) }) };
  return sent.kind === "object" && sent.gap ? undefined : guard(type, name, [setValue(sent.at, shape)]);
}

function notObject(sent: Data, request: Request, guard: Guard): ShapeReport {
  const word = stringOf(sent);
  const type = typeMeant(word);
  const isName = !type && word !== undefined && request.tools.tools.some((tool) => nameOf(tool) === word);
  const isString = word !== undefined || sent.kind === "text";
  return {
    messageId: "notObject",
    data: { value: show(sent), shape: isString && !type ? '{ type: "tool", name }' : `{ type: "${type ?? "auto"}" }` },
    at: sent.at,
    fix: type ? rewritten(sent, type, undefined, guard) : isName ? rewritten(sent, "tool", sent, guard) : undefined,
  };
}

/** Also Converse's `{ any: {} }` and `{ tool: { name } }`. */
function missingType(sent: ObjectData, guard: Guard): ShapeReport {
  const [key, ...others] = [...sent.entries.keys()].filter((each) => each !== PARALLEL);
  const name = entryOf(sent, "name") ?? entryOf(entryOf(sent, "tool") ?? entryOf(sent, "function"), "name");
  const type = name ? "tool" : typeMeant(key);
  const fix = type && others.length === 0 ? rewritten(sent, type, name, guard) : undefined;
  return { messageId: "missingType", at: sent.at, fix };
}

function wrongType(sent: ObjectData, type: Data, guard: Guard): ShapeReport {
  const word = stringOf(type);
  const name = entryOf(entryOf(sent, "function"), "name") ?? entryOf(sent, "name");
  if (word === "function")
    return { messageId: "openAiShape", at: type.at, fix: name && rewritten(sent, "tool", name, guard) };

  const meant = typeMeant(word) ?? nearest(word ?? "", TYPES);
  const keys = keysOf(meant ?? "");
  const suits = meant && [...sent.entries.keys()].every((key) => keys.includes(key)) && (meant !== "tool" || name);
  const edits = suits ? guard(meant, name, [setValue(type.at, meant)]) : undefined;
  const report = { messageId: "unknownType", data: { value: show(type) }, at: type.at } as const;
  return word === "required"
    ? { ...report, fix: edits }
    : { ...report, suggestions: offer("useType", [edits], { type: meant ?? "" }) };
}

function keysOf(type: string): string[] {
  return type === "none" ? ["type"] : type === "tool" ? ["type", "name", PARALLEL] : ["type", PARALLEL];
}

function extraKey(sent: ObjectData, type: string, [key, value]: [string, Data]): ShapeReport {
  const where = { at: value.at, onKey: true };
  if (key === PARALLEL) return { messageId: "parallelOnNone", ...where, fix: [remove(value.at)] };
  const isSlip = type !== "none" && lacks(sent, PARALLEL) && nearest(key, [PARALLEL]) !== undefined;
  const remedy = isSlip
    ? `Rename it to \`${PARALLEL}\`.`
    : key === "name"
      ? "Remove it, or use type `tool`."
      : "Remove it.";
  const report = { messageId: "extraKey", data: { key: code(key), type, remedy }, ...where } as const;
  if (isSlip) return { ...report, fix: [renameKey(value.at, PARALLEL)] };
  return { ...report, suggestions: offer("removeKey", [remove(value.at)], { key: code(key) }) };
}

function missingName(sent: ObjectData, guard: Guard): ShapeReport {
  const misnamed = NAME_KEYS.map((key) => sent.entries.get(key)).find((value) => value && value.kind !== "object");
  const nested = entryOf(entryOf(sent, "function") ?? entryOf(sent, "tool"), "name");
  const fix = misnamed
    ? guard("tool", misnamed, [renameKey(misnamed.at, "name")])
    : nested && rewritten(sent, "tool", nested, guard);
  return { messageId: "missingName", at: sent.at, fix };
}

/** What the Messages API rejects in the shape of a choice. `requests` are all the possibilities that may send it. */
export function shapeFaults(sent: Data, request: Request, requests: readonly Request[]): ShapeReport[] {
  const guard: Guard = (type, name, edits) =>
    type === "auto" || type === "none" || requests.every((each) => acceptsForcing(each, stringOf(name)))
      ? edits
      : undefined;
  if (sent.kind === "unknown" || isValue(sent, null)) return [];
  if (sent.kind !== "object") return [notObject(sent, request, guard)];
  if (lacks(sent, "type")) return [missingType(sent, guard)];

  const typeData = sent.entries.get("type");
  if (!isPresent(typeData) || typeData.kind === "text") return [];
  const type = TYPES.find((each) => isValue(typeData, each));
  if (!type) return [wrongType(sent, typeData, guard)];
  if (type === "tool" && (lacks(sent, "name") || isValue(entryOf(sent, "name"), null)))
    return [missingName(sent, guard)];
  return [...sent.entries]
    .filter(([key, value]) => !keysOf(type).includes(key) && isPresent(value))
    .map((entry) => extraKey(sent, type, entry));
}
