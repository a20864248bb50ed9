import { entryOf, isValue, jsonOf, stringOf, type Data, type ObjectData } from "../../evaluator/data.ts";
import { setProperty, setValue } from "../../records/edits.ts";
import { failuresIn } from "../../records/parts.ts";
import { defineRule, type Report } from "../rule.ts";
import type { MetaFault } from "../shared/meta-schema.ts";
import { failureData, mishapMessages, reportMishaps } from "../shared/mishaps.ts";
import { oncePerPlace } from "../shared/once-per-place.ts";
import { isOpenAiShaped, schemaReachesClaude, REJECTED } from "../shared/receivers.ts";
import { badKeysOf, keywordFaultsOf, rootFaultOf, type RootFault } from "../shared/schema-faults.ts";
import { TYPES } from "../shared/schema-keywords.ts";
import { refChainOf } from "../shared/schema-refs.ts";
import { guessType, isMisplacedKeyword, readsAsSchema, repairOf, typeMeantBy } from "../shared/schema-repairs.ts";
import { labelOf, typesOf } from "../shared/schema-walk.ts";
import { clip, code, series, show } from "../shared/show-data.ts";

const messages = {
  rootCombinator: `The input schema is {{form}} (\`{{keyword}}\`) at its top level. ${REJECTED} Make it one object, and move the {{remedy}}.`,
  rootNotObject: `The input schema must describe an object, but {{found}}. ${REJECTED} {{remedy}}`,
  missingRootType: `The input schema has no top-level \`type\`. ${REJECTED} Add \`type: "object"\`.`,
  rootRef: `The input schema is a \`$ref\` with no \`type\`. ${REJECTED} Put the object itself at the top level.`,
  bareParameters: `The input schema lists its parameters at the top level. ${REJECTED} Wrap them in \`{ type: "object", properties }\`.`,
  propertyKey: `The parameter name \`{{key}}\` is not valid. ${REJECTED} Use 1 to 64 letters, digits, \`_\`, \`.\` and \`-\`.`,
  unknownType: `The type of {{label}} is {{found}}, which JSON Schema does not have. ${REJECTED} {{remedy}}`,
  booleanRequired: `\`required\` is {{found}} in {{label}}, but it must be a list of names. ${REJECTED} List required parameters in the \`required\` of the object that declares them.`,
  booleanExclusive: `\`{{keyword}}\` is {{found}} in {{label}}, as in draft 4 and OpenAPI 3.0. ${REJECTED} Make it the bound itself, or convert the schema for draft 2020-12.`,
  tupleItems: `\`items\` is a list in {{label}}, which is how draft 7 writes a tuple. ${REJECTED} Use an object or a plain array, or draft 2020-12's \`prefixItems\`.`,
  misplacedKeyword: `\`{{key}}\` is inside \`properties\`, where it counts as a parameter. ${REJECTED} Move it beside \`properties\`.`,
  notASchema: `{{found}} stands where {{label}} needs a schema. ${REJECTED} Write an object such as \`{ type: "{{type}}" }\`.`,
  repeated: `\`{{keyword}}\` lists {{found}} twice in {{label}}. ${REJECTED} Remove one.`,
  keywordValue: `\`{{keyword}}\` holds {{found}} in {{label}}. ${REJECTED} It must be {{expected}}.`,
  useType: "Use the type `{{type}}`.",
  ...mishapMessages,
};

type Finding = Report<keyof typeof messages>;

export default defineRule({
  id: "valid-input-schema",
  tier: "fault",
  summary: "Require an input schema that the Claude API accepts",
  fixable: true,
  hasSuggestions: true,
  messages,
  tool(tool, { report }) {
    const { schema } = tool;
    if (reportMishaps(tool, "schema", report) || !schema) return;
    for (const { failure, at } of failuresIn(schema)) {
      if (failure) report({ messageId: "mishap", data: failureData(failure), at });
    }
    // A schema that the SDK made up for a faulty definition is not the author's mistake.
    const isMadeUp = tool.mishaps?.some(({ topic }) => topic === "definition");
    if (!schemaReachesClaude(tool) || isOpenAiShaped(tool) || isMadeUp) return;

    const rootFault = rootFaultOf(schema);
    const root = rootFault && rootFinding(schema, rootFault);
    if (root) report(root);
    if (schema.kind !== "object" || root?.messageId === "bareParameters") return;

    for (const [key, { at }] of badKeysOf(schema)) {
      report({ messageId: "propertyKey", data: { key: clip(key) }, at, onKey: true });
    }
    const rootKeyword = rootFault && (rootFault.keyword ?? "type");
    const faults = keywordFaultsOf(schema).filter(({ node, keyword }) => node.parent ?? keyword !== rootKeyword);
    const findings = faults.map((fault) => metaFinding(fault, isValue(tool.strict, true)));
    for (const finding of oncePerPlace(findings)) report(finding);
  },
});

function rootFinding(root: Data, { kind, value, keyword = "" }: RootFault): Finding {
  const { at } = value;
  if (kind === "combinator") {
    const data =
      keyword === "allOf"
        ? { keyword, form: "an intersection", remedy: "properties of each part into it" }
        : { keyword, form: "a union", remedy: "alternatives into a property or the description" };
    return { messageId: "rootCombinator", data, at, onKey: true };
  }
  if (root.kind !== "object") {
    const remedy = 'Pass the schema itself: `{ type: "object", properties }`.';
    return { messageId: "rootNotObject", data: { found: `it is ${show(root)}`, remedy }, at };
  }
  if (kind === "missing-type") return missingTypeFinding(root);
  if (value.kind === "object" && !root.entries.has("properties")) return { messageId: "bareParameters", at: root.at };
  const meansObject = typeMeantBy(stringOf(value)) === "object" || JSON.stringify(jsonOf(value)) === '["object"]';
  const fix = meansObject ? [setValue(at, "object")] : undefined;
  const data = { found: `its \`type\` is ${show(value)}`, remedy: "Make the value a property of an object." };
  return { messageId: "rootNotObject", data, at, fix };
}

function missingTypeFinding(root: ObjectData): Finding {
  const { at } = root;
  if (!readsAsSchema(root)) return { messageId: "bareParameters", at };
  const fix = [setProperty(at, "type", "object")];
  if (!entryOf(root, "$ref")) return { messageId: "missingRootType", at, fix };
  const leadsToObject = refChainOf(root, root).some((schema) => typesOf(schema).includes("object"));
  return { messageId: "rootRef", at, fix: leadsToObject ? fix : undefined };
}

function metaFinding(fault: MetaFault, isStrict: boolean): Finding {
  const { node, keyword = "", value, expected } = fault;
  const messageId = messageOf(fault);
  const fix = repairOf(fault, isStrict);
  const meant = typeMeantBy(stringOf(value));
  const guess = messageId === "unknownType" && !fix ? guessType(fault, isStrict) : undefined;
  const isAny = isValue(value, "any") || isValue(value, "unknown");
  const types = meant ?? guess;
  return {
    messageId,
    data: {
      label: labelOf(node),
      keyword,
      key: String(node.key),
      found: messageId === "notASchema" ? show(value).replace(/^a/, "A") : show(value),
      expected,
      type: meant ?? "string",
      remedy: isAny
        ? "Leave `type` out to allow any value."
        : `Use ${series((types ? [types] : TYPES).map(code), "or")}.`,
    },
    at: value.at,
    onKey: messageId === "misplacedKeyword",
    fix,
    suggestions: guess ? [{ messageId: "useType", data: { type: guess }, edits: [setValue(value.at, guess)] }] : [],
  };
}

function messageOf(fault: MetaFault): Finding["messageId"] {
  const { node, keyword, value, repeated } = fault;
  if (repeated) return "repeated";
  if (keyword === undefined) {
    if (isMisplacedKeyword(fault)) return "misplacedKeyword";
    return node.keyword === "items" && value.kind === "array" ? "tupleItems" : "notASchema";
  }
  if (keyword === "type") return "unknownType";
  const isFlag = (isValue(value, true) || isValue(value, false)) && entryOf(node.schema, keyword) === value;
  if (isFlag && keyword === "required") return "booleanRequired";
  return isFlag && keyword.startsWith("exclusive") ? "booleanExclusive" : "keywordValue";
}
