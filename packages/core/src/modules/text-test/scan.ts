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

/** Names that the module surely exports by itself. There may be more. */
export function scanExports(text: string): string[] {
  return [...text.matchAll(DECLARED)].flatMap(([, name, list = ""]) =>
    namesIn(detached(name ?? list)).map(({ alias }) => alias),
  );
}

/** The entries of a list such as `a, type B, c as d`. */
export function namesIn(list: string): { name: string; alias: string }[] {
  return list.split(",").flatMap((entry) => {
    const words = entry.trim().split(/\s+/);
    const alias = words.at(-1);
    const name = words.at(-2) === "as" ? words.at(-3) : alias;
    return name && alias ? [{ name, alias }] : [];
  });
}

/** V8 keeps a whole file alive for as long as a slice of it lives; this makes a copy. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
