import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { shownName, wireName } from "../shared/tool-names.ts";

/** How many earlier tools of its name a tool is held against. The bound keeps a huge set linear. */
const MOST_RIVALS = 64;

export default defineRule({
  id: "no-duplicate-tool-names",
  tier: "fault",
  summary: "Disallow two tools of one name in a request or a server",
  messages: {
    inRequest: "Two tools are named `{{name}}`. The Claude API will reject the request. Rename or remove one of them.",
    inServer:
      "Two tools of this server are named `{{name}}`. The server, or a request that lists both, will fail. Rename or remove one of them.",
    replaced:
      "Two tools are named `{{name}}`. The later one will replace the earlier, which Claude never sees. Rename or remove one of them.",
  },
  toolSet(set, { report, canCoincide }, request) {
    const earlier = new Map<string, Tool[]>();
    for (const tool of set.tools) {
      const name = wireName(tool);
      if (name === undefined || !tool.name) continue;
      const rivals = earlier.get(name) ?? [];
      const first = rivals.find((rival) => canCoincide(rival.when, tool.when));
      if (rivals.length < MOST_RIVALS) earlier.set(name, [...rivals, tool]);
      if (!first?.name) continue;
      report({
        messageId: set.lastWins ? "replaced" : request ? "inRequest" : "inServer",
        data: { name: shownName(tool) },
        at: tool.name.at,
        onKey: tool.namedByKey,
        involves: [{ at: first.name.at, label: "The other tool of this name" }],
        when: [first.when, tool.when],
      });
    }
  },
});
