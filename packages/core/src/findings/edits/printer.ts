import type { Node } from "oxc-parser";
import { isWithin, type Range, type Source } from "../../modules/source.ts";
import { KeptValue, type NewValue } from "../../records/edits.ts";
import type { TextEdit } from "../finding.ts";
import { type Kept, keptValuesIn } from "./kept.ts";
import { commentsIn, habitsAround, indentAt, isBlock, lineEndOf, columnAt, reindent } from "./layout.ts";
import { UNDEFINED, refuse } from "./steps.ts";
import { printKey, printString } from "./strings.ts";

/** An object or a list that is longer than this goes on several lines. */
const MAX_INLINE = 72;

export interface Shape {
  /** Put each member on its own line. */
  readonly multiline?: boolean;
  /** The first character of the string that it replaces. */
  readonly like?: string;
  /** To put before its first member. */
  readonly comments?: readonly string[];
}

export const isCollection = (value: NewValue): value is Exclude<NewValue & object, KeptValue> =>
  typeof value === "object" && value !== null && !(value instanceof KeptValue) && value !== UNDEFINED;

/** Writes new values in the style of the file around them. */
export class Printer {
  readonly eol: string;

  constructor(
    readonly source: Source,
    private readonly kept: ReadonlyMap<KeptValue, Kept>,
    /** The edits that fall inside kept text, and move with it. */
    private readonly inner: readonly TextEdit[] = [],
  ) {
    this.eol = lineEndOf(source);
  }

  /** The comments in a range that no kept value carries over. */
  commentsLostIn(range: Range): string[] {
    const moved = [...this.kept.values()].filter((kept) => typeof kept !== "string");
    return commentsIn(this.source, range)
      .filter((comment) => !moved.some((kept) => isWithin(comment, kept.range)))
      .map((comment) => this.source.text.slice(...comment).trimEnd());
  }

  /** Comments, each with what must follow it before the next token. */
  commentLines(comments: readonly string[], indent: string): string {
    return comments.map((comment) => comment + (comment.startsWith("/*") ? " " : this.eol + indent)).join("");
  }

  /** A value in brackets, which is also YAML's flow style, on a line that has this indentation. */
  flow(value: NewValue, near: Node, indent: string, shape: Shape = {}): string {
    if (value === UNDEFINED) return "undefined";
    if (value instanceof KeptValue) return this.needsBlock(value) ? refuse() : this.keptText(value, indent);
    if (typeof value === "string") return printString(value, this.source, shape.like);
    if (!isCollection(value)) return JSON.stringify(value);

    const isList = Array.isArray(value);
    const members = (at: string): string[] =>
      Object.entries(value).map(
        ([key, member]) => (isList ? "" : `${printKey(key, this.source)}: `) + this.flow(member, near, at),
      );
    const { unit, trailingComma } = habitsAround(this.source, near);
    const inner = indent + unit;
    const texts = members(inner);
    const comments = shape.comments ?? [];
    const inline = texts.join(", ");
    if (comments.length === 0 && texts.length === 0) return isList ? "[]" : "{}";
    if (comments.length === 0 && !shape.multiline && inline.length <= MAX_INLINE && !inline.includes("\n")) {
      return isList ? `[${inline}]` : `{ ${inline} }`;
    }
    const lines = [
      ...comments,
      ...texts.map((text, index) => (trailingComma || index < texts.length - 1 ? `${text},` : text)),
    ];
    return `${isList ? "[" : "{"}${lines.map((line) => this.eol + inner + line).join("")}${this.eol}${indent}${isList ? "]" : "}"}`;
  }

  /** Whether the value is, or holds, YAML text that can't stand in brackets. */
  needsBlock(value: NewValue): boolean {
    return (
      this.source.language === "yaml" &&
      keptValuesIn(value).some((each) => {
        const kept = this.kept.get(each);
        if (typeof kept !== "object") return false;
        const text = this.source.text.slice(...kept.range);
        return isBlock(this.source, kept.node) || (!/^["'[{]/.test(text) && /[\n,[\]{}]/.test(text));
      })
    );
  }

  /** What follows the colon of a YAML key that stands at this indentation. */
  afterColon(value: NewValue, near: Node, indent: string): string {
    const kept = value instanceof KeptValue ? this.kept.get(value) : undefined;
    const inner = indent + habitsAround(this.source, near).unit;
    if (value instanceof KeptValue) {
      const isNested = typeof kept === "object" && isBlock(this.source, kept.node);
      return isNested ? this.eol + inner + this.keptText(value, inner) : ` ${this.keptText(value, indent)}`;
    }
    const isNested =
      isCollection(value) && Object.keys(value).length > 0 && (!Array.isArray(value) || this.needsBlock(value));
    return isNested ? this.eol + inner + this.block(value, near, inner) : ` ${this.flow(value, near, indent)}`;
  }

  /** A value in YAML's block style, which starts at this indentation. */
  block(value: NewValue, near: Node, indent: string): string {
    if (value instanceof KeptValue) return this.keptText(value, indent);
    if (!isCollection(value) || Object.keys(value).length === 0) return this.flow(value, near, indent);
    return Object.entries(value)
      .map(([key, member]) =>
        Array.isArray(value)
          ? `- ${this.block(member, near, `${indent}  `)}`
          : `${printKey(key, this.source)}:${this.afterColon(member, near, indent)}`,
      )
      .join(this.eol + indent);
  }

  private keptText(value: KeptValue, indent: string): string {
    const kept = this.kept.get(value) ?? refuse();
    if (typeof kept === "string") return kept;
    const { text } = this.source;
    const [start, end] = kept.range;
    let moved = "";
    let done = start;
    for (const edit of this.inner.filter(({ range }) => isWithin(range, kept.range))) {
      moved += text.slice(done, edit.range[0]) + edit.text;
      done = edit.range[1];
    }
    moved += text.slice(done, end);
    // The lines of a template literal are its value.
    if (this.source.language === "script" && moved.includes("`")) return moved;
    return reindent(moved, isBlock(this.source, kept.node) ? columnAt(text, start) : indentAt(text, start), indent);
  }
}
