import { stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { headOfSet, isLoaded, offeredTogether } from "../wording/tools.ts";

export default defineRule({
  id: "max-tools",
  tier: "risk",
  summary: "Limit how many tools are loaded at once",
  messages: {
    request:
      "{{count}} tools are loaded at once, over the limit of {{max}}. Claude may pick the wrong one. Merge related tools, or defer the rarely used ones and add tool search.",
    server:
      "This server lists {{count}} tools, over the limit of {{max}}. Claude may pick the wrong one. Merge related tools, or split them into sets that users switch on.",
  },
  options: {
    defaults: { max: 40 },
    schema: { max: { description: "The most tools that may be loaded at once.", type: "integer", minimum: 1 } },
  },
  toolSet(set, { options: { max }, report }, request) {
    const { tools, when } = offeredTogether(set.tools.filter(isLoaded));
    const count = new Set(tools.map((tool) => stringOf(tool.name) ?? tool)).size;
    const firstTooMany = tools[max];
    if (count <= max || !firstTooMany) return;
    report({ messageId: request ? "request" : "server", data: { count, max }, ...headOfSet(set, firstTooMany), when });
  },
});
