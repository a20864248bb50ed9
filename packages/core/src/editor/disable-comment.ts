import { RULE_PREFIX } from "../config/presets.ts";
import { lineEndOf } from "../findings/edits/layout.ts";
import { type Finding, insertAt, type TextEdit } from "../findings/finding.ts";
import { createLineIndex } from "../modules/lines.ts";
import { type Range, rangeOf, type Source } from "../modules/source.ts";
import { nodesAround } from "./cursor.ts";

/** A directive up to the end of its list of rules, which a reason may follow. */
const LISTED_RULES = /eslint-disable-next-line\s+\S.*?(?=\s+-{2,}\s|\s*\*\/$|\s*$)/s;

/** The edits that turn a finding's rule off on its line, or `undefined` where the file has no place for a comment. */
export function disableEdits(source: Source, finding: Finding): TextEdit[] | undefined {
  const { text, language, comments, path } = source;
  if (language === "json" && comments.length === 0 && !path.endsWith(".jsonc")) return undefined;
  const rule = RULE_PREFIX + finding.ruleId;
  const [start] = finding.range;
  const lines = createLineIndex(text);
  const { line } = lines.positionAt(start);
  const lineStart = lines.offsetAt({ line, column: 1 });

  // A second comment would come between the first and its line.
  for (const { value, range } of comments) {
    if (!value.trimStart().startsWith("eslint-") || lines.positionAt(range[1]).line !== line - 1) continue;
    const listed = LISTED_RULES.exec(text.slice(...range));
    if (listed) return [insertAt(range[0] + listed.index + listed[0].length, `, ${rule}`)];
  }

  const comment = commentAbove(source, lineStart, `eslint-disable-next-line ${rule}`);
  if (comment !== undefined) {
    const indent = /^[ \t]*/.exec(lines.lineText(line))?.[0] ?? "";
    return [insertAt(lineStart, indent + comment + lineEndOf(source))];
  }
  if (language === "yaml") return undefined;
  const [from, to] = stringAround(source, start) ?? [start, start];
  return from >= lineStart
    ? [insertAt(from, `/* eslint-disable-line ${rule} */ `)]
    : [insertAt(from, `/* eslint-disable ${rule} */ `), insertAt(to, ` /* eslint-enable ${rule} */`)];
}

/** The comment as a line of its own, unless that line would become part of a string, a comment or a text. */
function commentAbove(source: Source, lineStart: number, directive: string): string | undefined {
  const isInComment = source.comments.some(({ range }) => range[0] < lineStart && lineStart < range[1]);
  if (isInComment) return undefined;
  // A block scalar in YAML ends with its line break.
  if (source.language === "yaml") {
    const node = nodesAround(source, lineStart).at(-1);
    return node?.type === "Literal" && rangeOf(node)[0] < lineStart ? undefined : `# ${directive}`;
  }
  const node = nodesAround(source, lineStart - 1).at(-1);
  if (node?.type === "Literal" || node?.type === "TemplateElement") return undefined;
  if (node?.type !== "JSXText") return `// ${directive}`;
  // Between two words, the line break stands for a space that an expression would take away.
  const [from, to] = rangeOf(node);
  const splitsWords = source.text.slice(from, lineStart).trim() && source.text.slice(lineStart, to).trim();
  return splitsWords ? undefined : `{/* ${directive} */}`;
}

/** The string whose text the offset is in. */
function stringAround(source: Source, offset: number): Range | undefined {
  const nodes = nodesAround(source, offset);
  const node = nodes.at(nodes.at(-1)?.type === "TemplateElement" ? -2 : -1);
  return node?.type === "Literal" || node?.type === "TemplateLiteral" ? rangeOf(node) : undefined;
}
