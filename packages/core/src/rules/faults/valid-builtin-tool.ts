import { entryOf, lacks, stringOf, type Data } from "../../evaluator/data.ts";
import { remove, renameUses, setProperty, setValue } from "../../records/edits.ts";
import type { Request } from "../../records/request.ts";
import { isDatedType, type Tool } from "../../records/tool.ts";
import { fold, nearest, nearestFew } from "../../text/nearest.ts";
import { defineRule, type RuleContext } from "../rule.ts";
import { BUILTINS, builtinOf, type Builtin } from "../shared/builtin-tools.ts";
import { isOpenAiShaped, REJECTED } from "../shared/receivers.ts";
import { isPresent } from "../shared/schema-walk.ts";
import { clip, code, series, show } from "../shared/show-data.ts";
import { wireName } from "../shared/tool-names.ts";

const messages = {
  wrongName: `\`{{type}}\` must be named \`{{name}}\`, not {{written}}. ${REJECTED} Use that name.`,
  wrongKey: `\`{{type}}\` must be named \`{{name}}\`, and this version of the SDK sends its key, {{written}}. ${REJECTED} Change the key.`,
  missingName: `\`{{type}}\` has no \`name\`. ${REJECTED} Name it \`{{name}}\`.`,
  namedToolset: `The toolset \`{{type}}\` takes no \`name\`. ${REJECTED} Remove it.`,
  missingKeys: `\`{{type}}\` lacks {{keys}}. ${REJECTED} Add what is missing.`,
  misspeltType: `\`{{written}}\` is not a tool type. ${REJECTED} Did you mean \`{{type}}\`?`,
  customType: `\`{{written}}\` is not a tool type. ${REJECTED} A tool with an \`input_schema\` needs no \`type\`: remove it.`,
  rejectedVersion: `\`{{model}}\` does not take \`{{type}}\`. ${REJECTED} Use \`computer_toolset_20260801\`.`,
  secondToolset: `The toolset \`{{type}}\` is listed twice. ${REJECTED} Remove one.`,
  reservedName: `The toolset \`{{type}}\` takes up the name \`{{name}}\`. ${REJECTED} Rename or remove this tool.`,
  useType: "Use `{{type}}`.",
};

type Context = RuleContext<keyof typeof messages>;

export default defineRule({
  id: "valid-builtin-tool",
  tier: "fault",
  summary: "Require the type and the name that a built-in tool must have",
  fixable: true,
  hasSuggestions: true,
  messages,
  tool(tool, context) {
    if (tool.receiver !== "messages" || !tool.type || isOpenAiShaped(tool)) return;
    const builtin = builtinOf(tool);
    if (builtin) checkDefinition(tool, builtin, context);
    else if (tool.sent) checkType(tool, tool.type, context);
  },
  request(request, context) {
    checkVersions(request, context);
    checkToolsets(request, context);
  },
});

function checkDefinition(tool: Tool, { type, name, needs = [] }: Builtin, { report }: Context): void {
  if (name === undefined) {
    if (isPresent(tool.name)) {
      report({ messageId: "namedToolset", data: { type }, at: tool.name.at, onKey: true, fix: [remove(tool.name.at)] });
    }
  } else if (tool.name?.kind === "primitive" && tool.name.value !== name) {
    const { at } = tool.name;
    const involves = tool.type && [{ at: tool.type.at, label: "The type that sets the name" }];
    const data = { type, name, written: stringOf(tool.name) ? code(String(tool.name.value)) : show(tool.name) };
    const fix = [setValue(at, name), renameUses(at, String(tool.name.value), name)];
    if (tool.namedByKey) report({ messageId: "wrongKey", data, at, onKey: true });
    else report({ messageId: "wrongName", data, at, involves, fix });
  } else if (tool.type && lacks(tool.sent, "name")) {
    const fix = [setProperty(tool.at, "name", name)];
    report({ messageId: "missingName", data: { type, name }, at: tool.type.at, fix });
  }

  const missing = needs.filter((key) => lacks(tool.sent, key));
  if (tool.type && missing.length > 0) {
    report({ messageId: "missingKeys", data: { type, keys: series(missing.map(code), "and") }, at: tool.type.at });
  }
}

function checkType(tool: Tool, data: Data, { report }: Context): void {
  const written = stringOf(data);
  if (written === undefined) return;
  const { at } = data;
  if (isPresent(tool.schema)) {
    if (!isDatedType(written))
      report({ messageId: "customType", data: { written: clip(written) }, at, fix: [remove(at)] });
    return;
  }
  const meant = meantBy(written, stringOf(tool.name));
  if (!meant) return;
  const { type, name, needs = [] } = meant;
  const fits = name === stringOf(tool.name) && needs.every((key) => entryOf(tool.sent, key));
  const suggestions = fits ? [{ messageId: "useType" as const, data: { type }, edits: [setValue(at, type)] }] : [];
  report({ messageId: "misspeltType", data: { written: clip(written), type }, at, suggestions });
}

/** The built-in tool that an unlisted type is a slip for. A new family or a newer date is none: they keep coming. */
function meantBy(written: string, name: string | undefined): Builtin | undefined {
  const dateAt = written.search(/[_-]v?\d[\d_-]*$/);
  const stem = dateAt < 0 ? written : written.slice(0, dateAt);
  const date = written.slice(stem.length + 1);
  const families = BUILTINS.map(({ family }) => family);
  const family = families.find((each) => fold(each) === fold(stem)) ?? nearest(stem, families);
  const versions = BUILTINS.filter((builtin) => builtin.family === family);
  const newest = versions[0]?.type;
  if (newest === undefined) return undefined;
  if (/^\d{8}$/.test(date) && written === `${String(family)}_${date}` && written > newest) return undefined;

  const named = versions.filter((builtin) => builtin.name === name);
  const candidates = named.length > 0 ? named : versions;
  const types = candidates.map(({ type }) => type);
  const [type] = date ? nearestFew(written, types, 1) : types;
  return candidates.find((builtin) => builtin.type === type);
}

function checkVersions({ model, tools }: Request, { report }: Context): void {
  if (model.facts?.datedComputerUse !== false) return;
  for (const tool of tools.tools) {
    const builtin = builtinOf(tool);
    if (!tool.type || builtin?.family !== "computer") continue;
    report({
      messageId: "rejectedVersion",
      data: { model: model.facts.id, type: builtin.type },
      at: tool.type.at,
      involves: [{ at: model.id.at, label: "The model" }],
      when: [tool.when],
    });
  }
}

function checkToolsets({ tools: { tools } }: Request, { report, canCoincide }: Context): void {
  for (const { type, toolset } of BUILTINS) {
    const first = toolset && tools.find((tool) => stringOf(tool.type) === type);
    if (!first?.type) continue;
    for (const tool of tools) {
      const isCopy = tool !== first && stringOf(tool.type) === type;
      const takesName = wireName(tool) === toolset?.reserves && !builtinOf(tool)?.toolset;
      const culprit = isCopy ? tool.type : takesName ? tool.name : undefined;
      if (!culprit || !canCoincide(first.when, tool.when)) continue;
      report({
        messageId: isCopy ? "secondToolset" : "reservedName",
        data: { type, name: toolset?.reserves ?? "" },
        at: culprit.at,
        involves: [{ at: first.type.at, label: "The toolset" }],
        when: [first.when, tool.when],
      });
    }
  }
}
