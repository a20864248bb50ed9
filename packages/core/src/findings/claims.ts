import { Standing, type Survey, type Way } from "../adapters/survey.ts";
import type { Settings, Severity } from "../config/settings.ts";
import { ALWAYS, type Condition, NEVER } from "../evaluator/conditions.ts";
import { originOf, type Site, stringOf, type Trail } from "../evaluator/data.ts";
import type { ModelTable } from "../models/types.ts";
import type { Request } from "../records/request.ts";
import type { Receiver, Tool } from "../records/tool.ts";
import { rules } from "../rules/index.ts";
import type { Options, Report, Rule, RuleContext } from "../rules/rule.ts";
import { append } from "../text/multimap.ts";

/** A rule's report on one possibility of a record. */
export interface Claim {
  readonly rule: Rule;
  readonly severity: Severity;
  readonly report: Report;
  readonly isDefinition: boolean;
  readonly way: Way;
  /** The path on which the record is there in some form, and the part of it on which the report holds. */
  readonly reached: Condition;
  readonly holds: Condition;
  readonly guarded: readonly Site[];
  /** The object of the tool that it is about. */
  readonly subject?: Trail;
  /** When it is about a tool's description: where that tool's name is written. */
  readonly describes?: Trail;
}

type Subject = Omit<Claim, "rule" | "severity" | "report" | "describes">;

/** For each tool, the requests that send the same definition. */
function requestsByTool({ tools }: Survey): (tool: Tool) => Request[] {
  const byLiteral = new Map<object, Map<string | undefined, Request[]>>();
  for (const { tool, request } of tools) {
    const { node } = originOf(tool.at.trail);
    const byName = byLiteral.get(node) ?? new Map<string | undefined, Request[]>();
    byLiteral.set(node, byName);
    if (request) append(byName, stringOf(tool.name), request);
  }
  return (tool) => byLiteral.get(originOf(tool.at.trail).node)?.get(stringOf(tool.name)) ?? [];
}

/** The tool literals that a server lists and a request sends as well. Each wants its own keys, so no rename suits both. */
function twiceSent({ tools }: Survey): Set<object> {
  const sentTo = (receiver: Receiver): object[] =>
    tools
      .filter(({ tool, standing }) => standing === Standing.sent && tool.receiver === receiver)
      .map(({ tool }) => originOf(tool.at.trail).node);
  const listed = new Set(sentTo("mcp"));
  return new Set(sentTo("messages").filter((node) => listed.has(node)));
}

/** Runs the rules that are on over every record of a file. */
export function collectClaims(survey: Survey, settings: Settings, models: ModelTable): Claim[] {
  const { conditions, intact } = survey.machine;
  const claims: Claim[] = [];
  const active = rules.filter(({ id }) => settings.rules.has(id));
  const options = new Map<string, Options>(
    active.map((rule) => [rule.id, { ...rule.options?.defaults, ...settings.rules.get(rule.id)!.options }]),
  );
  const all = (list: readonly Condition[]): Condition => list.reduce((a, b) => conditions.and(a, b), ALWAYS);
  const fixedKeys = twiceSent(survey);
  const renamesFixedKey = ({ fix = [] }: Report): boolean =>
    fix.some(({ kind, at }) => kind === "rename-key" && at.parent && fixedKeys.has(originOf(at.parent.trail).node));
  let subject: Subject;
  let current: Tool | undefined;

  const contextOf = (rule: Rule): RuleContext => ({
    options: options.get(rule.id)!,
    models,
    isOn: (id) => options.has(id),
    optionsOf: (id) => options.get(id),
    canCoincide: (...list) => all(list) !== NEVER,
    report(report) {
      const excluded = (report.unless ?? []).map((condition) => conditions.not(condition));
      const holds = all([subject.holds, ...(report.when ?? []), ...excluded]);
      if (holds === NEVER) return;
      // A fault must hold whatever unread code has done to the value. A warning may take the value as written.
      const reached =
        rule.tier === "fault"
          ? conditions.and(
              subject.way.path,
              conditions.forSome(subject.reached, ({ escape }) => escape === true),
            )
          : conditions.and(subject.reached, intact);
      const isDefinition = report.of ? report.of === "definition" : subject.isDefinition;
      claims.push({
        ...subject,
        rule,
        severity: settings.rules.get(rule.id)!.severity,
        report: renamesFixedKey(report) ? { ...report, fix: undefined } : report,
        describes: current?.name && report.at === current.description?.at ? originOf(current.name.at.trail) : undefined,
        isDefinition,
        reached,
        holds,
      });
    },
  });
  const checks = active.map((rule) => [rule, contextOf(rule)] as const);

  const requestsOf = requestsByTool(survey);
  // A named tool speaks for its factory before the nameless one that stands for any.
  const isNamed = ({ tool }: { tool: Tool }): number => Number(stringOf(tool.name) !== undefined);
  for (const seen of survey.tools.toSorted((a, b) => isNamed(b) - isNamed(a))) {
    const { tool, listed, standing } = seen;
    current = tool;
    subject = {
      isDefinition: true,
      way: seen,
      reached: listed,
      holds: tool.when,
      guarded: [],
      subject: originOf(tool.at.trail),
    };
    const use = { requests: standing === Standing.sent ? requestsOf(tool) : [] };
    for (const [rule, context] of checks) rule.tool?.(tool, context, use);
  }
  current = undefined;
  for (const server of survey.servers) {
    subject = { isDefinition: true, way: server, reached: server.path, holds: server.path, guarded: [] };
    for (const [rule, context] of checks) rule.toolSet?.(server.set, context);
  }
  const inFile = survey.requests.flatMap(({ possibilities }) =>
    possibilities.filter(({ reachesClaude }) => reachesClaude),
  );
  for (const seen of survey.requests) {
    for (const request of seen.possibilities.filter(({ reachesClaude }) => reachesClaude)) {
      const guarded = [request.model.id.at, request.choice?.at, request.thinking?.at].filter(
        (site) => site !== undefined,
      );
      subject = { isDefinition: false, way: seen, reached: seen.path, holds: request.when, guarded };
      for (const [rule, context] of checks) {
        rule.toolSet?.(request.tools, context, request);
        rule.request?.(request, context, { possibilities: seen.possibilities, inFile });
      }
    }
  }
  return claims;
}
