import { entryOf, isValue } from "../../evaluator/data.ts";
import { renameRead } from "../../records/edits.ts";
import { nearest } from "../../text/nearest.ts";
import { defineRule } from "../rule.ts";
import { declaredKeysOf } from "../shared/declared-keys.ts";
import { clip } from "../shared/show-data.ts";

export default defineRule({
  id: "no-undeclared-argument",
  tier: "risk",
  summary: "Disallow reading an argument that the tool's schema does not declare",
  hasSuggestions: true,
  messages: {
    undeclared:
      "The handler reads `{{key}}`, which the tool's schema does not declare. Claude may never send it. Declare it, or read a declared parameter.",
    useNearest: "Read `{{nearest}}` instead.",
  },
  tool({ handler, schema, mishaps }, { report }) {
    // After a mishap the schema that is sent is not the one that the author wrote.
    if (!handler || !schema || mishaps?.length) return;
    const isFreeForm = !entryOf(schema, "properties") || isValue(entryOf(schema, "additionalProperties"), true);
    const declared = isFreeForm ? undefined : declaredKeysOf(schema, schema);
    if (!declared) return;

    for (const { key, at } of handler.reads) {
      if (declared.has(key) || Object.hasOwn(Object.prototype, key)) continue;
      const meant = nearest(key, declared);
      report({
        messageId: "undeclared",
        data: { key: clip(key) },
        at,
        suggestions: meant
          ? [{ messageId: "useNearest", data: { nearest: clip(meant) }, edits: [renameRead(at, meant)] }]
          : [],
      });
    }
  },
});
