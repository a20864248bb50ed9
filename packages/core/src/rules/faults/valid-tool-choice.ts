import { ALWAYS } from "../../evaluator/conditions.ts";
import { type Data, isValue, jsonOf, stringOf } from "../../evaluator/data.ts";
import { setValue } from "../../records/edits.ts";
import type { Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import { nearest } from "../../text/nearest.ts";
import { shapeFaults, shapeMessages } from "../choices/choice-shape.ts";
import { forcedChoiceOf, forcerOf, goesStraightToClaude, nameOf } from "../choices/forcing.ts";
import { homeOf, neighboursOf } from "../choices/neighbours.ts";
import { offer } from "../choices/offers.ts";
import { type Report, defineRule } from "../rule.ts";
import { builtinOf } from "../shared/builtin-tools.ts";
import { mishapMessages, reportMishaps } from "../shared/mishaps.ts";
import { code } from "../shared/show-data.ts";

const messages = {
  ...shapeMessages,
  ...mishapMessages,
  undeclared: "{{name}} is forced but is not in `tools`. The request will fail. Add the tool or force a declared one.",
  noTools: "{{forcer}} forces a tool call, but the request has no tools. It will fail. Add tools or remove the choice.",
  toolset:
    "{{name}} is a toolset, which can't be forced by name. The request will be rejected. Use `any`, or ask for it in the prompt.",
  notDirect:
    "{{name}} is forced, but its `allowed_callers` lacks `direct`. The request will be rejected. Allow direct calls or don't force it.",
  noTokens:
    "{{forcer}} forces a tool call, but `max_tokens` is 0. The request will be rejected. Don't force a call when you only warm the cache.",
  useNearest: "Force {{name}} instead.",
} as const;

type ChoiceReport = Report<keyof typeof messages>;

const toolsetNameOf = (tool: Tool): string | undefined => builtinOf(tool)?.toolset?.reserves;

function barsDirectCalls({ allowedCallers }: Tool): boolean {
  const callers = jsonOf(allowedCallers);
  return Array.isArray(callers) && callers.length > 0 && !callers.includes("direct");
}

function undeclared({ tools }: Request, name: Data, forced: string): ChoiceReport[] {
  const named = tools.tools.filter((tool) => !toolsetNameOf(tool));
  // A tool whose name isn't known may be the one.
  const unless = named.filter((tool) => (nameOf(tool) ?? forced) === forced).map(({ when }) => when);
  if (unless.includes(ALWAYS)) return [];
  const data = { name: code(forced) };
  if (tools.tools.some((tool) => toolsetNameOf(tool) === forced))
    return [{ messageId: "toolset", data, at: name.at, unless }];

  const meant = nearest(
    forced,
    named.filter((tool) => !barsDirectCalls(tool)).flatMap((tool) => nameOf(tool) ?? []),
  );
  return [
    {
      messageId: "undeclared",
      data,
      at: name.at,
      unless,
      involves: tools.at ? [{ at: tools.at, label: "The tools are listed here" }] : [],
      suggestions: meant ? offer("useNearest", [setValue(name.at, meant)], { name: code(meant) }) : [],
    },
  ];
}

function forcingFaults(request: Request): ChoiceReport[] {
  const { tools, gainsTools, maxTokens } = request;
  const choice = forcedChoiceOf(request);
  if (!choice) return [];
  const data = { forcer: forcerOf(request, choice) };
  const forced = stringOf(choice.name);
  const faults: ChoiceReport[] = [];

  if (maxTokens && isValue(maxTokens, 0)) {
    faults.push({
      messageId: "noTokens",
      data,
      at: choice.at,
      involves: [{ at: maxTokens.at, label: "`max_tokens` is set here" }],
    });
  }
  for (const tool of tools.tools) {
    if (!choice.name || !forced || !tool.allowedCallers || nameOf(tool) !== forced || !barsDirectCalls(tool)) continue;
    const involves = [{ at: tool.allowedCallers.at, label: "Its callers are set here" }];
    faults.push({
      messageId: "notDirect",
      data: { name: code(forced) },
      at: choice.name.at,
      when: [tool.when],
      involves,
    });
  }
  if (tools.gap || gainsTools || choice.impliedBy) return faults;
  if (tools.tools.length > 0 && choice.name && forced !== undefined)
    return [...faults, ...undeclared(request, choice.name, forced)];

  const unless = tools.tools.map(({ when }) => when);
  if (!unless.includes(ALWAYS) && goesStraightToClaude(request))
    faults.push({ messageId: "noTools", data, at: choice.at, unless });
  return faults;
}

export default defineRule({
  id: "valid-tool-choice",
  tier: "fault",
  summary: "Require a tool choice that the request can satisfy",
  fixable: true,
  hasSuggestions: true,
  messages,
  request(request, { report }, use) {
    if (reportMishaps(request, "choice", report)) return;
    const sent = request.choice?.sent;
    const sendsIt = ({ choice }: Request): boolean => homeOf(choice?.sent?.at) === homeOf(sent?.at);
    const faults = sent ? shapeFaults(sent, request, neighboursOf(request, use).filter(sendsIt)) : [];
    for (const fault of [...faults, ...forcingFaults(request)]) report(fault);
  },
});
