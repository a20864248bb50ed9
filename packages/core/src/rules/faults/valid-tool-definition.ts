import { ALWAYS } from "../../evaluator/conditions.ts";
import { isValue, lacks, type ObjectData } from "../../evaluator/data.ts";
import { setProperty } from "../../records/edits.ts";
import { type Tool, TOOL_KEYS } from "../../records/tool.ts";
import { defineRule, type RuleContext } from "../rule.ts";
import { builtinOf, rejectedKeysOf } from "../shared/builtin-tools.ts";
import { loadingConflictsOf } from "../shared/loading-conflicts.ts";
import { mishapMessages, reportMishaps } from "../shared/mishaps.ts";
import { isOpenAiShaped, REJECTED } from "../shared/receivers.ts";
import { rootFaultOf } from "../shared/schema-faults.ts";
import { isPresent } from "../shared/schema-walk.ts";
import { clip, show } from "../shared/show-data.ts";
import { fromOpenAiShape, keyMeantBy, renameToolKey } from "../shared/tool-keys.ts";

const messages = {
  openAiShape: `This tool has OpenAI's shape. ${REJECTED} Write it as \`{ name, description, input_schema }\`.`,
  wrongKey: `The Messages API calls this key \`{{meant}}\`, not \`{{key}}\`. It will reject the request. Send it as \`{{meant}}\`.`,
  extraKey: `\`{{key}}\` is not a key of {{holder}}. ${REJECTED} Leave it out of what is sent.`,
  missingName: `The tool has no name. ${REJECTED} Give it a string as its \`name\`.`,
  missingSchema: `The tool has no input schema. ${REJECTED} Add one; a tool without parameters takes \`{ type: "object", properties: {} }\`.`,
  outputSchema:
    "An MCP tool's `outputSchema` must describe an object. The client will reject the server's list of tools. Make the result a property of an object.",
  deferredCache: `A deferred tool can't carry a cache breakpoint. ${REJECTED} Move the breakpoint to a tool that is not deferred.`,
  allDeferred: `Every tool is deferred. ${REJECTED} Keep at least one loaded, such as the tool search tool.`,
  unknownCaller: `{{found}} is not a caller. ${REJECTED} Use \`"direct"\` or a dated one, such as \`"code_execution_20260521"\`.`,
  recursiveCaller: `Code execution can't call a tool whose schema contains itself. ${REJECTED} Remove the recursion or this caller.`,
  toolsetOption: `A client toolset can't be strict, or be called from code. ${REJECTED} Remove this setting.`,
  mixedDeferral: `Only some members of this toolset are deferred. ${REJECTED} Defer all of them or none.`,
  noMembers: `Every member of this toolset is disabled. ${REJECTED} Enable one, or remove the toolset.`,
  addSchema: "Add a schema without parameters.",
  ...mishapMessages,
};

type Context = RuleContext<keyof typeof messages>;

export default defineRule({
  id: "valid-tool-definition",
  tier: "fault",
  summary: "Require the keys that a tool's receiver takes, in combinations that it accepts",
  fixable: true,
  hasSuggestions: true,
  messages,
  tool(tool, context) {
    const { report } = context;
    const { sent, receiver, outputSchema } = tool;
    if (reportMishaps(tool, "definition", report)) return;

    if (receiver === "mcp" && outputSchema) {
      const fault = rootFaultOf(outputSchema);
      const isUnionOfObjects = fault?.kind === "combinator" && !lacks(outputSchema, "type");
      if (fault && !isUnionOfObjects) report({ messageId: "outputSchema", at: fault.value.at });
    }
    if (receiver === "converse" && !tool.type) checkRequiredKeys(tool, new Set(), context);
    if (receiver !== "messages") return;

    if (sent && isOpenAiShaped(tool)) {
      const sign = tool.type ?? sent.entries.get("function") ?? sent;
      report({ messageId: "openAiShape", at: sign.at, onKey: !tool.type, fix: fromOpenAiShape(sent) });
      return;
    }
    if (sent) checkKeys(tool, sent, context);
    for (const { kind, value, other } of loadingConflictsOf(tool)) {
      report({
        messageId: kind,
        data: { found: show(value) },
        at: value.at,
        onKey: value.kind === "object",
        involves: other && [{ at: other.at, label: "It conflicts with this" }],
      });
    }
  },
  request({ tools, gainsTools }, { report }) {
    const deferred = tools.tools.find((tool) => isValue(tool.deferLoading, true));
    if (!deferred?.deferLoading || tools.gap || gainsTools) return;
    const unless = tools.tools.filter((tool) => !isValue(tool.deferLoading, true)).map(({ when }) => when);
    if (unless.includes(ALWAYS)) return;
    const at = tools.at ?? deferred.deferLoading.at;
    report({ messageId: "allDeferred", at, onKey: true, when: [deferred.when], unless: [...new Set(unless)] });
  },
});

function checkKeys(tool: Tool, sent: ObjectData, context: Context): void {
  const { report } = context;
  const builtin = builtinOf(tool);
  if (builtin) {
    for (const key of rejectedKeysOf(builtin)) {
      const value = sent.entries.get(key);
      const data = { key, holder: `\`${builtin.type}\`` };
      if (isPresent(value)) report({ messageId: "extraKey", data, at: value.at, onKey: true });
    }
  }
  // Any other type has keys of its own, unless a schema shows that the tool is a custom one.
  if (builtin || (tool.type && !isPresent(tool.schema)) || (sent.gap && !hasSchemaKey(sent))) return;

  const accountedFor = new Set<string>();
  for (const [key, value] of sent.entries) {
    if (TOOL_KEYS.includes(key)) continue;
    const meant = keyMeantBy(key, sent);
    // An unknown value may be `undefined`. In place of a required key, it is wrong either way.
    const isCertain = isPresent(value) || ((meant === "input_schema" || meant === "name") && lacks(sent, meant));
    if (!isCertain) continue;
    const finding = { data: { key: clip(key), meant: meant ?? "", holder: "a tool" }, at: value.at, onKey: true };
    if (meant === undefined || accountedFor.has(meant)) report({ ...finding, messageId: "extraKey" });
    else report({ ...finding, messageId: "wrongKey", fix: renameToolKey(tool, value, meant) });
    if (meant !== undefined) accountedFor.add(meant);
  }
  checkRequiredKeys(tool, accountedFor, context);
}

function hasSchemaKey(sent: ObjectData): boolean {
  return [...sent.entries.keys()].some((key) => key === "input_schema" || keyMeantBy(key, sent) === "input_schema");
}

function checkRequiredKeys(tool: Tool, accountedFor: ReadonlySet<string>, { report }: Context): void {
  const { name, schema, sent } = tool;
  const isNoString =
    isPresent(name) && name.kind !== "text" && !(name.kind === "primitive" && typeof name.value === "string");
  if ((!name && !accountedFor.has("name")) || isNoString) report({ messageId: "missingName", at: name?.at ?? tool.at });
  if (schema || accountedFor.has("input_schema")) return;
  const empty = { type: "object", properties: {}, ...(tool.strict && { additionalProperties: false }) };
  report({
    messageId: "missingSchema",
    at: name?.at ?? tool.at,
    onKey: tool.namedByKey,
    suggestions: sent ? [{ messageId: "addSchema", edits: [setProperty(sent.at, "input_schema", empty)] }] : [],
  });
}
