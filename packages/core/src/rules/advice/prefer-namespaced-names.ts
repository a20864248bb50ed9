import { stringOf } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { code, series } from "../shared/show-data.ts";
import { knownText } from "../wording/known-text.ts";
import { serviceIn } from "../wording/services.ts";
import { groupBy, headOfSet, isAuthored, offeredTogether } from "../wording/tools.ts";
import { isVerb } from "../wording/verbs.ts";
import { wordsOf } from "../wording/words.ts";

/** One tool that mentions a service is an integration, not a second service. */
const MIN_TOOLS_PER_SERVICE = 2;

export default defineRule({
  id: "prefer-namespaced-names",
  tier: "advice",
  summary: "Prefer a service prefix on the names in a large set that spans services",
  messages: {
    noPrefix:
      "These {{count}} tools span {{services}}, and names such as {{name}} don't say which. Add a prefix, as in {{example}}, so that Claude picks the right service.",
  },
  options: {
    defaults: { minTools: 10 },
    schema: { minTools: { description: "The fewest tools that make a large set.", type: "integer", minimum: 2 } },
  },
  toolSet(set, { options, report }) {
    const { tools, when } = offeredTogether(set.tools.filter(isAuthored));
    if (tools.length < options.minTools) return;
    const services = groupBy(tools, (tool) => serviceIn(knownText(tool.description) ?? ""));
    for (const [service, own] of services) if (own.length < MIN_TOOLS_PER_SERVICE) services.delete(service);
    if (services.size < 2) return;

    for (const [service, own] of services) {
      const bare = own.filter((tool) => lacksService(tool, service));
      if (!bare[0] || bare.length * 2 <= own.length) continue;
      const name = stringOf(bare[0].name) ?? "";
      const example = `${service.toLowerCase().replace(" ", "_")}_${name}`;
      const data = {
        count: tools.length,
        services: series([...services.keys()], "and"),
        name: code(name),
        example: code(example),
      };
      return report({ messageId: "noPrefix", data, ...headOfSet(set, bare[0]), when });
    }
  },
});

/** A name that starts with anything but a verb may have a short prefix, such as `gh_`. */
function lacksService(tool: Tool, service: string): boolean {
  const words = wordsOf(stringOf(tool.name) ?? "");
  const ownWord = service.toLowerCase().split(" ").at(-1) ?? "";
  const name = (tool.namePrefix ?? "").toLowerCase() + words.join("");
  return isVerb(words[0] ?? "") && !name.includes(ownWord);
}
