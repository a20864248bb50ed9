import { stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { code } from "../shared/show-data.ts";
import { headOf, isAuthored, isLoneForced } from "../wording/tools.ts";
import { wordsOf } from "../wording/words.ts";

const NOTHING = "(?:it|this|stuff|things?|something|anything|data|input)";
const VAGUE = new RegExp(
  `^(?:${[
    `(?:handle|process|do|perform|manage)(?: (?:${NOTHING}|requests?|tasks?|actions?|operations?|work))?`,
    `(?:run|execute|exec|call|invoke)(?: ${NOTHING})?`,
    "(?:get|fetch|set|update) (?:it|stuff|things?|something|data|info)",
    "(?:(?:my|new|the|test|some|custom|generic) )?(?:tool|function|func|fn|helper|handler|utils?|utility)(?: [a-z])?",
    "action|operation|misc|stuff|thing|foo|bar|baz|foo bar|temp|tmp|untitled",
  ].join("|")})(?: (?:v )?\\d+)?$`,
);

export default defineRule({
  id: "no-vague-tool-name",
  tier: "risk",
  summary: "Disallow a tool name that says nothing of what the tool does",
  messages: {
    vague:
      "The name {{name}} doesn't say what the tool does. Claude may pick the wrong tool. Name the action and its object, as in `refund_order`.",
  },
  options: {
    defaults: { allow: [] as readonly string[] },
    schema: { allow: { description: "Names to accept.", type: "array", items: { type: "string" } } },
  },
  tool(tool, { options, report, canCoincide }, use) {
    const name = stringOf(tool.name);
    if (!isAuthored(tool) || name === undefined || options.allow.includes(name)) return;
    if (!VAGUE.test(wordsOf(name).join(" ")) || isLoneForced(tool, use, canCoincide)) return;
    report({ messageId: "vague", data: { name: code(name) }, ...headOf(tool) });
  },
});
