import { entryOf, lacks, stringOf, type Data } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule, type Report } from "../rule.ts";
import { listedValues } from "../shared/listed-values.ts";
import { oncePerPlace } from "../shared/once-per-place.ts";
import { schemaReachesClaude } from "../shared/receivers.ts";
import { IN_PLACE } from "../shared/schema-keywords.ts";
import {
  acceptsAnything,
  entriesOf,
  isOpen,
  labelOf,
  type SchemaNode,
  subschemasOf,
  typesOf,
} from "../shared/schema-walk.ts";
import { code, series } from "../shared/show-data.ts";

const messages = {
  noType: "{{label}} has no type, so Claude has to guess its form. Give it one.",
  noItems: "{{label}} is a list that does not say what it holds. Give its `items` a type, so Claude need not guess.",
  noRequired:
    "There is no `required` list in {{label}}, so Claude can leave out every parameter. List the ones that the tool needs, or write `required: []`.",
  emptyEnum: "The `enum` of {{label}} is empty, so no value is valid. List its values, or remove it.",
  proseValues:
    "{{label}} lists its values ({{values}}) only in prose, so the schema accepts any string. Move them to `enum` so they can be checked.",
};

type Finding = Report<keyof typeof messages>;

export default defineRule({
  id: "no-loose-schema",
  tier: "advice",
  summary: "Disallow a schema that leaves Claude to guess a type, a list's items or the allowed values",
  messages,
  tool(tool, { report }) {
    const root = tool.schema;
    if (!root || !schemaReachesClaude(tool)) return;
    const findings = subschemasOf(root).flatMap((node) => {
      const finding = node.parent ? loosenessOf(node) : missingRequired(tool, root);
      return finding ? { ...finding, data: { ...finding.data, label: labelOf(node) } } : [];
    });
    for (const finding of oncePerPlace(findings)) report(finding);
  },
});

function loosenessOf(node: SchemaNode): Finding | undefined {
  const { schema, keyword } = node;
  if (schema.kind !== "object" || schema.gap || addsToAnother(node)) return undefined;
  const lacksAll = (...keywords: string[]): boolean => keywords.every((each) => lacks(schema, each));
  const here = { at: schema.at, onKey: keyword === "properties" };
  const types = typesOf(schema);
  const description = entryOf(schema, "description");

  const values = entryOf(schema, "enum");
  if (values?.kind === "array" && !values.gap && values.items.length === 0) {
    return { messageId: "emptyEnum", at: values.at };
  }
  if (!lacksAll("$ref", ...IN_PLACE)) return undefined;
  if (keyword === "properties" && lacksAll("type", "enum", "const", "properties", "items", "$dynamicRef")) {
    const isMeant = /\bany (?:type|value)\b|\b(?:arbitrary|json)\b/i.test(stringOf(description) ?? "");
    return isMeant ? undefined : { messageId: "noType", ...here };
  }
  // A list among other alternatives is there to let any list through.
  if (
    !IN_PLACE.has(keyword ?? "") &&
    types.includes("array") &&
    lacksAll("prefixItems", "enum", "const") &&
    isBlank(entryOf(schema, "items"))
  ) {
    return { messageId: "noItems", ...here };
  }
  const isFreeText = types.includes("string") && lacksAll("enum", "const", "pattern", "format");
  const listed = isFreeText ? listedValues(stringOf(description) ?? "") : undefined;
  if (!listed || !description) return undefined;
  return { messageId: "proseValues", data: { values: series(listed.map(code), "or") }, at: description.at };
}

/** Under `if`, or in a branch beside `properties`, a schema narrows what another one declares. */
function addsToAnother({ parent, keyword = "" }: SchemaNode): boolean {
  if (!parent) return false;
  const isAlternative = (keyword === "anyOf" || keyword === "oneOf") && lacks(parent.schema, "properties");
  return (IN_PLACE.has(keyword) && !isAlternative && keyword !== "allOf") || addsToAnother(parent);
}

function isBlank(schema: Data | undefined): boolean {
  return !schema || acceptsAnything(schema);
}

function missingRequired({ name }: Tool, root: Data): Finding | undefined {
  const properties = entryOf(root, "properties");
  const parameters = [...entriesOf(properties).values()];
  // `$schema` marks a converter, which leaves the list out when the author made every parameter optional.
  const isBare = ["required", "minProperties", "$schema", "$ref", ...IN_PLACE].every((keyword) => lacks(root, keyword));
  const takesOnlyFilters = /(?:^|[_.-])list(?![a-z])/.test(stringOf(name) ?? "");
  if (!properties || parameters.length === 0 || !isBare || takesOnlyFilters) return undefined;
  return parameters.some(mayBeMeantOptional) ? undefined : { messageId: "noRequired", at: properties.at, onKey: true };
}

/** One such parameter shows that the author has thought about which ones may be left out. */
function mayBeMeantOptional(parameter: Data): boolean {
  const description = entryOf(parameter, "description");
  const saysSo = /\b(?:optional|default|filter|omit|either\b|if )/i.test(stringOf(description) ?? "");
  const hasFlag = entryOf(parameter, "required")?.kind === "primitive";
  return saysSo || hasFlag || !lacks(parameter, "default") || isOpen(description);
}
