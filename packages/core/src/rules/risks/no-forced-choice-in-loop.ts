import { isForced } from "../../records/request.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-forced-choice-in-loop",
  tier: "risk",
  summary: "Disallow forcing a call on every turn of a loop that waits for Claude to stop calling",
  messages: {
    endless:
      "Every turn of this loop forces a tool call, and the loop ends only when Claude stops calling tools. It may never end. Force the first turn only, or end the loop on a tool such as `finish`.",
    exhausts:
      "Every turn of this loop forces a tool call, so Claude can never give the answer that ends it. It may always run to its limit. Force the first turn only, or end the loop on a tool such as `finish`.",
  },
  request({ reply, choice }, { report }) {
    if (!reply?.endlessForcing || !isForced(choice)) return;
    report({ messageId: reply.endlessForcing === "bounded" ? "exhausts" : "endless", at: choice.at });
  },
});
