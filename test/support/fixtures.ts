import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files } from "./project.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

export function filesUnder(folder: string): Files {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
}

export interface Pair {
  readonly name: string;
  readonly good: Files;
  /** Without its marks, so that nothing can be learnt from them. */
  readonly bad: Files;
  /** `file:line rule` for each `// expect:` mark. Any one of them is a right place for the finding. */
  readonly marks: readonly string[];
  readonly rules: ReadonlySet<string>;
}

const MARK = /\/\/ expect: ([a-z-]+)[^\r\n]*/g;

/** Each project of a set, in its correct and its faulty form. */
export function pairsOf(set: "twins" | "cases"): Pair[] {
  return readdirSync(join(FIXTURES, set)).map((name) => {
    const marked = Object.entries(filesUnder(join(FIXTURES, set, name, "bad")));
    const marks = marked.flatMap(([file, text]) =>
      [...text.matchAll(MARK)].map(
        ({ index, 1: rule }) => `${file}:${text.slice(0, index).split("\n").length} ${rule}`,
      ),
    );
    return {
      name,
      good: filesUnder(join(FIXTURES, set, name, "good")),
      bad: Object.fromEntries(marked.map(([file, text]) => [file, text.replace(MARK, "")])),
      marks,
      rules: new Set(marks.map((mark) => mark.split(" ")[1]!)),
    };
  });
}

export const allPairs = (): Pair[] => [...pairsOf("twins"), ...pairsOf("cases")];
