import { RULE_PREFIX } from "../config/presets.ts";
import { createLineIndex } from "../modules/lines.ts";
import type { Comment, Source } from "../modules/source.ts";
import { append } from "../text/multimap.ts";
import type { Finding } from "./finding.ts";

interface Directive {
  readonly kind: string;
  /** Empty for every rule. */
  readonly rules: readonly string[];
  readonly comment: Comment;
}

const DIRECTIVE = /^eslint-(disable-next-line|disable-line|disable|enable)(?:\s|$)/;
const REASON = /\s-{2,}\s/;

/** The findings that no `eslint-disable` comment covers. As in ESLint, a finding is where its range starts. */
export function withoutSuppressed(findings: readonly Finding[], source: Source): Finding[] {
  const directives = findings.length > 0 ? source.comments.flatMap((comment) => directiveOf(comment) ?? []) : [];
  if (directives.length === 0) return [...findings];

  const lines = createLineIndex(source.text);
  const lineOf = (offset: number): number => lines.positionAt(offset).line;
  const switches: Directive[] = [];
  const byLine = new Map<number, Directive[]>();
  for (const directive of directives) {
    const [start, end] = directive.comment.range;
    if (directive.kind.endsWith("-line")) {
      const line = lineOf(end) + (directive.kind === "disable-next-line" ? 1 : 0);
      if (directive.kind === "disable-line" && lineOf(start) !== line) continue;
      append(byLine, line, directive);
    } else if (source.language !== "script" || source.text.startsWith("/*", start)) {
      // In scripts, ESLint takes these two from block comments only.
      switches.push(directive);
    }
  }

  return findings.filter(({ ruleId, range: [start] }) => {
    const covers = ({ rules }: Directive): boolean => rules.length === 0 || rules.includes(RULE_PREFIX + ruleId);
    if (byLine.get(lineOf(start))?.some(covers)) return false;
    return (
      switches.findLast((directive) => directive.comment.range[0] <= start && covers(directive))?.kind !== "disable"
    );
  });
}

function directiveOf(comment: Comment): Directive | undefined {
  if (!comment.value.includes("eslint-")) return undefined;
  const text = (comment.value.split(REASON, 1)[0] ?? "").trim();
  const [label, kind] = DIRECTIVE.exec(text) ?? [];
  if (!label || !kind) return undefined;
  const rules = text
    .slice(label.length)
    .split(",")
    .map((name) => name.trim().replace(/^(["'])(.*)\1$/s, "$2"));
  return { kind, rules: rules.filter(Boolean), comment };
}
