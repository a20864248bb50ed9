import { type Data, entryOf, isValue, stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { refChainOf, targetOf } from "../shared/schema-refs.ts";
import { childrenOf, entriesOf, isOpen, itemsOf, type SchemaNode, walkFrom } from "../shared/schema-walk.ts";
import { code } from "../shared/show-data.ts";
import { isBlank, isPlaceholder } from "../wording/descriptions.ts";
import { mentionsIn } from "../wording/mentions.ts";
import { isAuthored } from "../wording/tools.ts";

/** Their subschemas stand for the parameter itself, or for each of its items. */
const STANDS_FOR_PARAMETER: ReadonlySet<string> = new Set(["anyOf", "oneOf", "allOf", "items"]);

export default defineRule({
  id: "require-param-description",
  tier: "risk",
  summary: "Require a description on every parameter",
  messages: {
    missing:
      "The parameter {{path}} has no description. Claude may guess its meaning or format. Say what it holds, with an example.",
  },
  options: {
    defaults: { nested: false as boolean },
    schema: { nested: { description: "Also check the fields inside a described parameter.", type: "boolean" } },
  },
  tool(tool, { options, report }) {
    const { schema: root, description } = tool;
    if (!isAuthored(tool) || root?.kind !== "object" || isOpen(description)) return;
    const mentions = mentionsIn(stringOf(description) ?? "");

    const next = (node: SchemaNode): SchemaNode[] => {
      if (node.keyword !== "properties") return partsOf(node);
      const isExplained = mayBeDescribed(root, node) || speaksForItself(node.schema) || mentions(String(node.key));
      // An object whose fields carry the descriptions needs none itself, but then each field needs one.
      const isExplainedByFields = !isExplained && fieldsOf(node).some((field) => mayBeDescribed(root, field));
      if (!isExplained && !isExplainedByFields) {
        report({ messageId: "missing", data: { path: code(node.path) }, at: node.schema.at, onKey: true });
      }
      return options.nested || isExplainedByFields ? partsOf(node) : [];
    };
    walkFrom({ schema: root, path: "" }, next);
  },
});

function partsOf(node: SchemaNode): SchemaNode[] {
  return childrenOf(node).filter(({ keyword = "" }) => keyword === "properties" || STANDS_FOR_PARAMETER.has(keyword));
}

/** The parameter, its branches and its items. */
function formsOf(parameter: SchemaNode): SchemaNode[] {
  return walkFrom(parameter, (node) =>
    childrenOf(node).filter(({ keyword = "" }) => STANDS_FOR_PARAMETER.has(keyword)),
  );
}

function fieldsOf(parameter: SchemaNode): SchemaNode[] {
  return formsOf(parameter).flatMap((form) => childrenOf(form).filter(({ keyword }) => keyword === "properties"));
}

function mayBeDescribed(root: Data, parameter: SchemaNode): boolean {
  // Anything but an object is either unknown or a fault that another rule reports.
  if (parameter.schema.kind !== "object" || leavesNoChoice(parameter.schema)) return true;
  return formsOf(parameter).some(({ schema }) => {
    const [, ...referenced] = refChainOf(root, schema);
    const fields = referenced.flatMap((each) => [...entriesOf(entryOf(each, "properties")).values()]);
    const hasUnknownForm = [...STANDS_FOR_PARAMETER].some((keyword) => isOpen(entryOf(schema, keyword)));
    return (
      hasUnknownForm ||
      targetOf(root, schema) === "unknown" ||
      [schema, ...referenced, ...fields].some(mayHaveDescription)
    );
  });
}

function leavesNoChoice(schema: Data): boolean {
  const isEmpty =
    isValue(entryOf(schema, "additionalProperties"), false) && entriesOf(entryOf(schema, "properties")).size === 0;
  return isEmpty || entryOf(schema, "const") !== undefined;
}

/** A choice among words, or a number with its range and its default, already says what a description would. */
function speaksForItself(schema: Data): boolean {
  const values = itemsOf(entryOf(schema, "enum")).filter((value) => !isValue(value, null));
  if (values.length > 0) return values.every((value) => /\p{L}{3}/u.test(stringOf(value) ?? ""));
  return ["minimum", "maximum", "default"].every((keyword) => entryOf(schema, keyword));
}

function mayHaveDescription(schema: Data): boolean {
  const description = entryOf(schema, "description");
  const text = stringOf(description);
  return text === undefined ? description !== undefined || isOpen(schema) : !isBlank(text) && !isPlaceholder(text);
}
