// The native parser recurses with no check of its stack, and an overflow kills the process. This pass over the
// tokens bounds how deep it will go. It only ever clears a file: whatever it is unsure of goes to `probe.ts`.

/** The dearest level takes 1.8 KB of stack, and a worker has 3 MB to spare. */
const SAFE_HEIGHT = 1000;

/** A bracket, a template's `${`, or a JSX element. */
interface Frame {
  mode: "code" | "tag" | "children";
  /** `head` is the parenthesis of an `if` or a loop. */
  readonly opener: "(" | "head" | "[" | "{" | "${" | "<";
  /** Operators and keywords since the last comma. Each may add a level, as in `a => a => a`. */
  chain: number;
  /** Levels that last until the statement ends, as in `else if`. */
  clauses: number;
  /** Open `<`, inside which a comma ends nothing. */
  angles: number;
  /** The height of the tallest frame that closed in this expression. */
  inner: number;
  height: number;
}

/** What came before decides whether `/` starts a regular expression and `<` an element. */
type Before = "operator" | "dot" | "head" | "value" | "block" | "either";

const words = (list: string): string[] => list.split(" ");
const KEYWORDS = new Map<string, "head" | "clause" | "operator" | "either">([
  ...words("if for while with").map((word) => [word, "head"] as const),
  ...words("else do catch finally").map((word) => [word, "clause"] as const),
  ...words("return throw case default typeof void delete new in instanceof extends").map(
    (word) => [word, "operator"] as const,
  ),
  // These may also be a variable's name.
  ...words("await yield of as satisfies keyof readonly infer unique is asserts").map(
    (word) => [word, "either"] as const,
  ),
]);
const CONTINUES_STATEMENT = new Set(words("else while catch finally in instanceof as satisfies extends is of"));

const WORD = /(?:[\w$#\\]|[^\s\0-\x7f])+/y;
const STARTS_WORD = Array.from({ length: 128 }, (_, code) => /[\w$#\\]/.test(String.fromCharCode(code)));
const REST_OF_LINE = /.*/y;
const STRING = { '"': /(?:[^"\\\r\n]+|\\\r\n|\\[^])*"?/y, "'": /(?:[^'\\\r\n]+|\\\r\n|\\[^])*'?/y };
const TEMPLATE_TEXT = /(?:[^`\\$]+|\\[^]|\$(?!\{))*/y;
const REGEX = /(?:[^/\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.)*\])*\/\w*/y;
const TYPE_PARAMETERS = /\s*(?:const\s|[\w$]+\s*(?:[,=]|\sextends\s+[^\s=>/]))/y;
const MAYBE_SIGNATURE = /\s*([\w$]+)\s*>\s*\(/y;
const JSX_TEXT = /[^<>{}]*/y;
const CLOSING_TAG = /\s*\/[^<>]*>/y;

export function isSurelyShallow(text: string, jsx: boolean): boolean {
  try {
    return text.length <= SAFE_HEIGHT || new Scanner(text, jsx).run();
  } catch {
    // A token of megabytes can exhaust the regular expression engine.
    return false;
  }
}

function createFrame(opener: Frame["opener"]): Frame {
  return { mode: opener === "<" ? "tag" : "code", opener, chain: 0, clauses: 0, angles: 0, inner: 0, height: 0 };
}

/** Each step returns `false` to give up. */
class Scanner {
  private readonly text: string;
  private readonly jsx: boolean;
  private readonly outer: Frame[] = [];
  private frame = createFrame("{");
  private at = 0;
  private before: Before = "operator";
  private onNewLine = false;
  private afterSemicolon = false;
  /** An element may have been a type's `<Name>(`, and its text code. It was, if it doesn't end as elements do. */
  private mayHaveMisread = false;
  private lastColon = -1;
  private tokens = 0;

  constructor(text: string, jsx: boolean) {
    this.text = text;
    this.jsx = jsx;
    if (text.startsWith("#!")) this.skip(REST_OF_LINE);
  }

  run(): boolean {
    while (this.at < this.text.length) {
      if (!(this.frame.mode === "children" ? this.children() : this.token())) return false;
      if (this.outer.length > SAFE_HEIGHT) return false;
    }
    while (this.outer.length > 0) {
      if (this.frame.mode !== "code" && this.mayHaveMisread) return false;
      this.close();
    }
    return this.measure() <= SAFE_HEIGHT;
  }

  private token(): boolean {
    const { text } = this;
    const start = this.at;
    const code = text.charCodeAt(this.at++);
    if (code === 32) return true;
    if (code < 32 || (code > 127 && /\s/.test(text.charAt(start)))) {
      this.onNewLine ||= code === 10 || code === 13 || code === 0x2028 || code === 0x2029;
      return true;
    }
    const char = text.charAt(start);
    if (char === "/" && text[this.at] === "/") return this.skip(REST_OF_LINE);
    if (char === "/" && text[this.at] === "*") {
      this.skipPast("*/", start + 2);
      this.onNewLine ||= text.slice(start, this.at).includes("\n");
      return true;
    }
    if (this.frame.mode === "tag") return this.inTag(char);

    this.tokens++;
    const isUnderstood = code > 127 || STARTS_WORD[code] ? this.word(start) : this.punctuator(char);
    this.onNewLine = false;
    this.afterSemicolon = char === ";";
    return isUnderstood;
  }

  private word(start: number): boolean {
    this.at = start;
    this.skip(WORD);
    const { before, frame } = this;
    const word = before === "dot" || this.at - start > 10 ? "" : this.text.slice(start, this.at);
    const kind = KEYWORDS.get(word);
    const followsStatement = this.afterSemicolon || before === "block" || (before === "value" && this.onNewLine);
    if (followsStatement && !CONTINUES_STATEMENT.has(word)) {
      this.endExpression();
      frame.clauses = frame.angles = 0;
    }
    if (kind === "head" || kind === "clause") frame.clauses++;
    else if (kind) frame.chain++;
    if (word !== "await" || before !== "head") this.before = kind === "clause" ? "operator" : (kind ?? "value");
    return true;
  }

  private punctuator(char: string): boolean {
    const { text, frame, before } = this;
    const next = text[this.at];
    const isUnclear = before === "block" || before === "either" || (before === "value" && this.onNewLine);
    this.before = "operator";
    switch (char) {
      case '"':
      case "'":
        this.before = "value";
        return this.skip(STRING[char]);
      case "`":
        frame.chain++;
        return this.template();
      case "(":
      case "[":
      case "{":
        return this.open(char === "(" && before === "head" ? "head" : char);
      case ")":
      case "]":
      case "}":
        return this.closeBracket(char);
      case ";":
      case ",":
        if (char === ";") frame.angles = 0;
        if (frame.angles === 0) this.endExpression();
        return true;
      case "/":
        if (isUnclear) return false;
        if (before === "value") break;
        this.before = "value";
        return this.skip(REGEX);
      case "<":
        if (text.startsWith("!--", this.at)) return false;
        if (this.jsx && (before !== "value" || isUnclear) && next !== "=" && !this.startsTypeParameters()) {
          return !isUnclear && this.open("<");
        }
        frame.angles++;
        if (next === "<") this.at++;
        break;
      case ">":
        if (frame.angles > 0) {
          frame.angles--;
          this.before = "either";
        }
        break;
      case "=":
        if (next === ">") this.at++;
        break;
      case "+":
      case "-":
      case "!":
        if (char === "-" && text.startsWith("->", this.at)) return false;
        // `a++` and TypeScript's `a!` are still values.
        if (char === "!" ? next === "=" : next !== char) break;
        if (char !== "!") this.at++;
        if (before === "value" && !this.onNewLine) this.before = "value";
        break;
      case ".":
        if (text.startsWith("..", this.at)) this.at += 2;
        else this.before = /\d/.test(text.charAt(this.at - 2)) && !/[a-z_$]/i.test(next ?? "") ? "either" : "dot";
        break;
      case ":":
        // Labels nest: `a: b: c:`.
        if (this.lastColon === this.tokens - 2) frame.clauses++;
        this.lastColon = this.tokens;
    }
    frame.chain++;
    return true;
  }

  /** Tells `<T,>(a) => a` and the type `<T>(a: T) => T` from an element. */
  private startsTypeParameters(): boolean {
    TYPE_PARAMETERS.lastIndex = MAYBE_SIGNATURE.lastIndex = this.at;
    if (TYPE_PARAMETERS.test(this.text)) return true;
    const name = MAYBE_SIGNATURE.exec(this.text)?.[1];
    const isType = /^[A-Z](?:[A-Z]\w*)?$/.test(name ?? "");
    this.mayHaveMisread ||= name !== undefined && !isType;
    return isType;
  }

  private template(): boolean {
    this.skip(TEMPLATE_TEXT);
    const isHole = this.text[this.at] === "$";
    this.at += isHole ? 2 : 1;
    this.before = "value";
    return !isHole || this.open("${");
  }

  private inTag(char: string): boolean {
    if (char === '"' || char === "'") this.skipPast(char, this.at);
    else if (char === "{") this.open("{");
    else if (char === ">") this.frame.mode = "children";
    else if (char === ".") this.frame.clauses++;
    else if (char === "/") return this.text[this.at++] === ">" && this.close();
    return char !== "<";
  }

  private children(): boolean {
    this.skip(JSX_TEXT);
    const char = this.text[this.at++];
    this.endExpression();
    if (char === "{") return this.open("{");
    if (char !== "<") return !this.mayHaveMisread;
    return this.skip(CLOSING_TAG) ? this.close() : this.open("<");
  }

  private open(opener: Frame["opener"]): boolean {
    if (this.frame.mode !== "tag" && opener !== "${") this.frame.chain++;
    this.outer.push(this.frame);
    this.frame = createFrame(opener);
    this.before = "operator";
    return true;
  }

  /** A bracket that matches nothing closes nothing, which can only overstate the depth. */
  private closeBracket(char: string): boolean {
    const { opener } = this.frame;
    const expected = opener === "[" ? "]" : opener.endsWith("{") ? "}" : ")";
    if (char !== expected || this.outer.length === 0) return true;
    this.close();
    if (opener === "${") return this.template();
    if (opener === "{") this.before = "block";
    if (opener === "head") this.before = "operator";
    return true;
  }

  private close(): boolean {
    const height = this.measure() + 1;
    this.frame = this.outer.pop() ?? this.frame;
    this.frame.inner = Math.max(this.frame.inner, height);
    this.before = "value";
    this.onNewLine = false;
    return true;
  }

  private measure(): number {
    const { frame } = this;
    return (frame.height = Math.max(frame.height, frame.clauses + frame.chain + frame.inner));
  }

  private endExpression(): void {
    const { frame } = this;
    this.measure();
    frame.chain = 0;
    if (frame.clauses === 0) frame.inner = 0;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private skipPast(end: string, from: number): void {
    const index = this.text.indexOf(end, from);
    this.at = index < 0 ? this.text.length : index + end.length;
  }
}
