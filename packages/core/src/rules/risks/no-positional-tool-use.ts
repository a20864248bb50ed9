import { findToolUse } from "../../records/edits.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-positional-tool-use",
  tier: "risk",
  summary: "Disallow reading `content[0]` as the tool call when the call is not forced",
  hasSuggestions: true,
  messages: {
    positional:
      "The first block of the reply is read as the tool call, but the call is not forced. Text or thinking may come first. Find the block by its type.",
    findByType: "Find the block whose `type` is `tool_use`.",
  },
  request({ at: requestAt, reply, choice, dialect }, { report }) {
    const at = reply?.positionalCall;
    if (!at || (choice && choice.kind !== "auto")) return;
    report({
      messageId: "positional",
      at,
      of: "definition",
      involves: [{ at: choice?.at ?? requestAt, label: "The call is not forced" }],
      suggestions: dialect === "messages" ? [{ messageId: "findByType", edits: [findToolUse(at)] }] : [],
    });
  },
});
