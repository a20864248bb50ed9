// Cuts and splices the twins and cases. For a long run: FUZZ_RUNS=20000 npx vitest run test/endurance/mutation
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { completionAt } from "../../packages/core/src/editor/completion.ts";
import { definitionAt } from "../../packages/core/src/editor/definition.ts";
import { hoverAt } from "../../packages/core/src/editor/hover.ts";
import { applyChanges, inventoryOf, mergeInventories } from "../../packages/core/src/index.ts";
import { changesOf } from "../support/edit-checks.ts";
import { allPairs } from "../support/fixtures.ts";
import { folderWith } from "../support/folder.ts";
import { fuzzSettings, PATIENCE } from "../support/fuzz.ts";
import { type Files, lintedFiles, withProject } from "../support/project.ts";
import { isScript, nodesIn, spliced } from "../support/syntax.ts";
import { throughCommand, throughEslint, throughTsserver } from "./hosts.ts";

const projects = allPairs().flatMap(({ good, bad }) => [good, bad]);
const pick = <Item>(items: readonly Item[], index: number) => items[index % items.length];
const KINDS = [
  /Expression$|Literal$/,
  /Statement$|^(Variable|Function|Class)Declaration$/,
  /^Property$|^SpreadElement$/,
];

function partsOf(file: string, text: string, kind: RegExp) {
  const nodes = nodesIn(file, text).map(({ node }) => node);
  return nodes
    .filter(({ type }) => kind.test(type))
    .map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
}

const scripts = projects.flatMap((files) => Object.entries(files).filter(([file]) => isScript(file)));
const grafts = KINDS.map((kind) => scripts.flatMap(([file, text]) => partsOf(file, text, kind)));

/** Most mutations swap one node for another of its kind, so that the result parses and reaches the evaluator. */
function mutated(file: string, text: string, [way, at, from]: number[]): string {
  const kind = pick([0, 0, 0, 0, 0, 1, 1, 2, 2, 3], way);
  const parts = isScript(file) && kind < KINDS.length ? partsOf(file, text, KINDS[kind]) : [];
  if (parts.length > 0) return spliced(text, pick(parts, at), pick(from % 3 ? parts : grafts[kind], from >> 2).text);
  const start = at % (text.length + 1);
  return spliced(
    text,
    { start, end: start + pick([1, 5, 40, Infinity], from) },
    from % 3 ? "" : pick(grafts[0], from).text,
  );
}

const index = fc.noBias(fc.nat());
const mutants = fc
  .tuple(index, fc.array(fc.tuple(index, index, index, index), { minLength: 1, maxLength: 4 }))
  .map(([project, mutations]): Files => {
    const files = { ...pick(projects, project) };
    for (const [which, ...how] of mutations) {
      const file = pick(which % 20 ? lintedFiles(files) : Object.keys(files), which >> 5);
      files[file] = mutated(file, files[file], how);
    }
    return files;
  });

test("no mutant makes the engine throw, or gets an edit that doesn't parse", { timeout: PATIENCE }, () => {
  const settings = fuzzSettings(300);
  let withFindings = 0;
  const property = fc.property(mutants, index, (files, cursor) =>
    withProject(files, {}, ({ root, linter }) => {
      const lint = (path: string, text?: string) => linter.lint(path, { text, preset: "strict", textTest: false });
      const results = lintedFiles(files).map((file) => lint(join(root, file)));
      mergeInventories(results.flatMap(({ analysis }) => (analysis ? [inventoryOf(analysis)] : [])));
      if (results.some(({ findings }) => findings.length > 0)) withFindings++;
      for (const result of results) {
        const { path, text, failure, findings } = result;
        expect(failure?.failure, failure?.message).not.toBe("internal");
        for (const offset of [cursor % (text.length + 1), ...findings.map(({ range }) => range[0] + 1)]) {
          hoverAt(linter, result, offset);
          completionAt(linter, result, offset);
          definitionAt(result, offset);
        }
        if (findings.length > 0) expect(linter.project.reaches(path, text), "the text test passes it").toBe(true);
        for (const change of findings.flatMap(changesOf))
          expect(lint(path, applyChanges(text, [change])).failure, change.title).toBeUndefined();
      }
    }),
  );
  fc.assert(property, settings);
  expect(withFindings).toBeGreaterThan(settings.numRuns / 5);
});

test.each([
  ["the command", (root) => throughCommand(root)],
  ["ESLint", throughEslint],
  ["tsserver", throughTsserver],
])("no mutant makes %s throw", { timeout: PATIENCE }, async (_host, through) => {
  const { seed, numRuns } = fuzzSettings(600);
  const files = fc
    .sample(mutants, { seed, numRuns: Math.ceil(numRuns / 20) })
    .flatMap((mutant, at) => Object.entries(mutant).map(([file, text]) => [`${at}/${file}`, text]));
  const messages = await through(folderWith(Object.fromEntries(files)), files.map(([file]) => file).filter(isScript));
  expect(messages.filter(({ message }) => message.includes("a bug of its own"))).toEqual([]);
  expect(messages.some(({ rule }) => rule)).toBe(true);
});
