import { entryOf, isValue, originOf, stringOf, type Data } from "../../evaluator/data.ts";
import { setValue } from "../../records/edits.ts";
import { nearest } from "../../text/nearest.ts";
import { defineRule, type Report } from "../rule.ts";
import { declaredKeysOf } from "../shared/declared-keys.ts";
import { schemaReachesClaude } from "../shared/receivers.ts";
import { DEFINITIONS, IN_PLACE } from "../shared/schema-keywords.ts";
import { resolveRef } from "../shared/schema-refs.ts";
import { entriesOf, itemsOf, labelOf, subschemasOf, type SchemaNode } from "../shared/schema-walk.ts";
import { clip } from "../shared/show-data.ts";

const messages = {
  undeclared:
    "`{{name}}` is required, but {{label}} does not declare it. Claude may leave it out or guess its form. Declare it, or take it out of `required`.",
  brokenRef:
    "`{{ref}}` points at nothing in this schema. Claude may send any value for {{label}}. Include the definition, or correct the reference.",
  useNearest: "Use `{{nearest}}`.",
};

type Finding = Report<keyof typeof messages>;

export default defineRule({
  id: "no-dangling-reference",
  tier: "risk",
  summary: "Disallow a `required` name or a `$ref` that points at nothing",
  hasSuggestions: true,
  messages,
  tool(tool, { report }) {
    const root = tool.schema;
    if (!root || !schemaReachesClaude(tool)) return;
    for (const node of subschemasOf(root)) {
      for (const finding of undeclaredNames(root, node)) report(finding);
      const finding = brokenRef(root, node, isValue(tool.strict, true));
      if (finding) report(finding);
    }
  },
});

function suggest(value: Data, meant: string | undefined): Finding["suggestions"] {
  if (meant === undefined) return [];
  return [{ messageId: "useNearest", data: { nearest: clip(meant) }, edits: [setValue(value.at, meant)] }];
}

function undeclaredNames(root: Data, node: SchemaNode): Finding[] {
  const required = itemsOf(entryOf(node.schema, "required"));
  if (required.length === 0) return [];
  let whole = node;
  while (whole.parent && IN_PLACE.has(whole.keyword ?? "")) whole = whole.parent;
  // With neither key it only adds to a schema that declares the properties elsewhere.
  const isAddition = !entryOf(whole.schema, "properties") && !entryOf(whole.schema, "type") && whole === node;
  const declared = isAddition ? undefined : declaredKeysOf(root, whole.schema);
  if (!declared) return [];

  const listed = new Set(required.map(stringOf));
  const unlisted = [...declared].filter((key) => !listed.has(key));
  return required.flatMap((item): Finding[] => {
    const name = stringOf(item);
    if (name === undefined || declared.has(name)) return [];
    const data = { name: clip(name), label: labelOf(node) };
    return [{ messageId: "undeclared", data, at: item.at, suggestions: suggest(item, nearest(name, unlisted)) }];
  });
}

function brokenRef(root: Data, node: SchemaNode, isStrict: boolean): Finding | undefined {
  const value = entryOf(node.schema, "$ref");
  const ref = stringOf(value);
  if (!value || ref === undefined) return undefined;
  const target = resolveRef(root, ref);
  // A URL points somewhere, and `valid-strict-schema` reports every external reference of a strict tool.
  const isStray = target === "external" && !isStrict && !/^[a-z][a-z\d+.-]*:/i.test(ref);
  if (target !== "missing" && !isStray) return undefined;

  const refs = new Map(
    [...DEFINITIONS].flatMap((keyword) =>
      [...entriesOf(entryOf(root, keyword)).keys()].map((name) => [name, `#/${keyword}/${name}`] as const),
    ),
  );
  const name = ref.slice(ref.search(/[^/#]*$/));
  const meant = refs.get(name) ?? refs.get(nearest(name, refs.keys()) ?? name);
  // A definition that a strict tool starts to use may be one that strict mode rejects.
  const works = meant !== undefined && !isStrict && typeof resolveRef(root, meant) === "object";
  const data = { ref: clip(ref), label: labelOf(node) };
  // A part from another file had its definitions there. They were lost where this schema was put together.
  if (!works && originOf(value.at.trail).source !== originOf(root.at.trail).source) {
    const involves = [{ at: value.at, label: "The reference" }];
    return { messageId: "brokenRef", data, at: root.at, of: "combination", involves };
  }
  return { messageId: "brokenRef", data, at: value.at, suggestions: suggest(value, works ? meant : undefined) };
}
