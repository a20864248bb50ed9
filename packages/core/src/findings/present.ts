import { rangeOf, type Source } from "../modules/source.ts";
import type { MessageData } from "../rules/rule.ts";
import type { Claim } from "./claims.ts";
import { reachesOthers, toTextEdits } from "./edits/index.ts";
import type { Change, Finding } from "./finding.ts";
import { nodeFor, relatedTo } from "./placement.ts";

/** The most characters of one piece of the user's text in a message. */
const LONGEST_QUOTE = 400;

/** Ends the title of a suggestion that reaches beyond its own finding. */
export const SHARED_NOTE = " Other code shares this value, so check the result.";

function fill(template: string, data: MessageData = {}): string {
  return template.replace(/\{\{\s*(\w+)\s*\}\}/g, (placeholder, name: string) => {
    const text = Object.hasOwn(data, name) ? String(data[name]) : placeholder;
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  });
}

function findingOf(claim: Claim, source: Source): Finding | undefined {
  const { rule, report, severity } = claim;
  const node = nodeFor(claim, source);
  if (!node) return undefined;
  const range = rangeOf(node);
  const change = (title: string, edits: Claim["report"]["fix"], mode: "fix" | "suggestion"): Change[] => {
    const textEdits = edits && toTextEdits(edits, source, mode);
    return textEdits?.length ? [{ title, edits: textEdits }] : [];
  };
  const [fix] = change(`Fix this ${rule.id} problem`, report.fix, "fix");
  const suggestions = [
    ...(fix ? [] : change(`Fix it.${SHARED_NOTE}`, report.fix, "suggestion")),
    ...(report.suggestions ?? []).flatMap(({ messageId, data, edits }) =>
      change(fill(rule.messages[messageId]!, data), edits, "suggestion").map((made) =>
        reachesOthers(edits, source, node) ? { ...made, title: made.title + SHARED_NOTE } : made,
      ),
    ),
  ];
  const message = fill(rule.messages[report.messageId]!, report.data);
  const related = relatedTo(claim, source, range);
  return { ruleId: rule.id, messageId: report.messageId, severity, message, range, related, fix, suggestions };
}

/** Turns claims into findings, in order of position, with no two that say the same in one place. */
export function present(claims: readonly Claim[], source: Source): Finding[] {
  const findings = new Map<string, Finding>();
  for (const claim of claims) {
    const finding = findingOf(claim, source);
    if (!finding) continue;
    // Many models can make one choice a fault. It takes one edit, so it gets one finding.
    const isAboutOthers = !claim.isDefinition && claim.report.involves?.length && claim.way.wrappers.length === 0;
    const what = isAboutOthers ? [finding.messageId, rangeOf(claim.report.at.trail.node)] : finding.message;
    const id = JSON.stringify([finding.ruleId, finding.range, what]);
    if (!findings.has(id)) findings.set(id, finding);
  }
  return [...findings.values()].sort(
    (a, b) =>
      a.range[0] - b.range[0] || a.range[1] - b.range[1] || Number(a.ruleId > b.ruleId) - Number(a.ruleId < b.ruleId),
  );
}
