import { type Change, type LintResult, noticesOf, type Range, type Rule, type Tier } from "@tool-use/core";
import type { TSESLint } from "@typescript-eslint/utils";
import type { Context } from "./file-run.ts";

type Descriptor = TSESLint.ReportDescriptor<string>;

const TIERS: readonly Tier[] = ["fault", "risk", "advice"];

export function reportResult(result: LintResult, contexts: ReadonlyMap<Rule, Context>): void {
  const bySeverity = [...contexts].sort(([a], [b]) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));

  // ESLint takes reports only from rules. A bad configuration goes out through the sternest one that is on, and
  // news of skipped code through the mildest, so that in the presets they are an error and a warning.
  const [sternest, mildest] = [bySeverity[0]?.[1], bySeverity.at(-1)?.[1]];
  if (sternest && result.configError) report(sternest, [0, 0], { message: result.configError.message });
  if (mildest) for (const [message, range] of noticesOf(result)) report(mildest, range, { message });

  const byId = new Map(bySeverity.map((entry) => [entry[0].id, entry]));
  for (const { ruleId, messageId, message, range, fix, suggestions } of result.findings) {
    const [rule, context] = byId.get(ruleId) ?? [];
    if (!rule || !context) continue;
    report(context, range, {
      ...(Object.hasOwn(rule.messages, messageId) ? { messageId, data: { text: message } } : { message }),
      fix: fix && fixerOf(fix),
      suggest: suggestions.map((change) => ({ desc: change.title, fix: fixerOf(change) })),
    });
  }
}

function report(context: Context, [start, end]: Range, descriptor: object): void {
  const { sourceCode } = context;
  const loc = { start: sourceCode.getLocFromIndex(start), end: sourceCode.getLocFromIndex(end) };
  // typescript-eslint's type allows only message ids, while ESLint takes texts too.
  context.report({ ...descriptor, loc } as Descriptor);
}

function fixerOf({ edits }: Change): TSESLint.ReportFixFunction {
  return (fixer) => edits.map(({ range, text }) => fixer.replaceTextRange(range, text));
}
