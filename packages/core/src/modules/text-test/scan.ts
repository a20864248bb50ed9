// Finds imports without parsing. It may see too much (an import in a comment), never too little:
// a clause that it can't read counts as an import of the whole module.

export interface Link {
  readonly specifier: string;
  /** `star` is `export * from`. */
  readonly kind: "import" | "export" | "star";
  /** The text between the braces of a plain list of names; `undefined` takes the whole module. */
  readonly list: string | undefined;
}

const GAP = String.raw`\s*(?:(?:/\*[^*]{0,200}(?:\*(?!/)[^*]{0,200}){0,9}\*/|//.{0,200}\r?\n)\s*){0,9}`;
const SPECIFIER = new RegExp(
  String.raw`(?:from|(?:import|require)\s*\()${GAP}["'\x60]([^"'\x60\n]{1,500})["'\x60]`,
  "g",
);
const CLAUSE_BEFORE = /(?<=\b(import|export)\s*(?:type\s*)?(?:\{([\w$\s,]*)\}|(\*))\s*)from/y;
const DECLARED =
  /^export (?:(?:declare|abstract|async|const(?= enum)) )*(?:(?:const|let|var|function\*?|class|enum|interface|type|namespace) ([\w$]+)|(?:type )?\{([\w$\s,]*)\}(?!\s*from))/gm;
const ENTRY = /(?<![\w$])([\w$]+)(?:\s+as\s+([\w$]+))?\s*(?:,|$)/g;

/** `import "./setup"` is left out: no value comes from it. */
export function scanImports(text: string): Link[] {
  const links: Link[] = [];
  SPECIFIER.lastIndex = 0;
  for (let match; (match = SPECIFIER.exec(text));) {
    CLAUSE_BEFORE.lastIndex = match.index;
    const clause = CLAUSE_BEFORE.exec(text);
    const kind = clause?.[1] !== "export" ? "import" : clause[3] ? "star" : "export";
    const list = clause?.[2];
    links.push({ specifier: detached(match[1] ?? ""), kind, list: list && detached(list) });
  }
  return links;
}

/** Names that the module surely exports by itself, joined by commas. There may be more. */
export function scanExports(text: string): string {
  const names: string[] = [];
  DECLARED.lastIndex = 0;
  for (let match; (match = DECLARED.exec(text));) {
    if (match[1] !== undefined) names.push(match[1]);
    else for (const { alias } of namesIn(match[2] ?? "")) names.push(alias);
  }
  return detached(names.join());
}

/** The entries of a list such as `a, type B, c as d`. */
export function namesIn(list: string): { name: string; alias: string }[] {
  const entries = [];
  ENTRY.lastIndex = 0;
  for (let match; (match = ENTRY.exec(list));) entries.push({ name: match[1]!, alias: match[2] ?? match[1]! });
  return entries;
}

/** V8 keeps a whole file alive for as long as a slice of it lives; this makes a copy. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
