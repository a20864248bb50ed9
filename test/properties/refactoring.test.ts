import { posix } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { allPairs } from "../support/fixtures.ts";
import { fuzzSettings, PATIENCE } from "../support/fuzz.ts";
import { type Files, lintFiles } from "../support/project.ts";
import { isScript, nodesIn, spliced } from "../support/syntax.ts";
import { cleanSamples, type Sample, samples, VERSIONS } from "./requests.ts";

vi.setConfig({ testTimeout: PATIENCE });

const index = fc.noBias(fc.nat());
const pick = <Item>(items: readonly Item[], at: number) => items[at % items.length];
const oneOf = <Item>(table: Record<string, Item>) => fc.noBias(fc.constantFrom(...Object.keys(table)));
const filesOf = ({ imports, call }: Sample): Files => ({ "main.ts": `${imports}\nawait ${call};\n` });
const findingsOf = (files: Files) => lintFiles(files, { versions: VERSIONS });
const rulesOf = (files: Files) => [...new Set(findingsOf(files).map(({ ruleId }) => ruleId))].sort();
const errorsOf = (files: Files) =>
  findingsOf(files).flatMap(({ severity, message }) => (severity === "error" ? [message] : []));
const shown = (files: Files) =>
  Object.entries(files)
    .flatMap(([file, text]) => (isScript(file) ? `// ${file}\n${text}` : []))
    .join("\n");

function isConstant(node): boolean {
  if (node.type === "ArrayExpression") return node.elements.every(isConstant);
  if (node.type === "ObjectExpression")
    return node.properties.every((entry) => entry.key && !entry.computed && isConstant(entry.value));
  return node.type === "Literal" && !node.regex;
}

/** Whether any other expression could stand in the node's place. */
function isValue({ node, parent }): boolean {
  if (parent?.type === "Property")
    return parent.value === node && !parent.shorthand && !parent.method && !/Pattern$|^Identifier$/.test(node.type);
  return parent?.type === "ArrayExpression"
    ? node.type !== "SpreadElement"
    : parent?.callee?.name !== "require" && parent?.arguments?.includes(node) && node.type !== "SpreadElement";
}

function placesIn(files: Files, passes: (place) => boolean) {
  return Object.entries(files)
    .filter(([file]) => isScript(file))
    .flatMap(([file, text]) =>
      nodesIn(file, text)
        .filter(passes)
        .map(({ node }) => ({ file, node, code: text.slice(node.start, node.end) })),
    );
}

/** The files with `use` in the node's place, and `head` at the start of its file. */
function replaced(files: Files, { file, node }, use: string, head = ""): Files {
  return { ...files, [file]: spliced(files[file], node, use).replace(/^\uFEFF?/, (mark) => mark + head) };
}

/** Each gives the statements to put first, the expression to use, and any new files. */
const MOVES: Record<string, (code: string) => [string, string, Files?]> = {
  "a constant": (code) => [`const moved = ${code};`, "moved"],
  "a member": (code) => [`const moved = Object.freeze({ list: [${code}] });`, "moved.list[0]"],
  "a pattern": (code) => [`const { moved = ${code} } = {};`, "moved"],
  "a factory": (code) => [`function moved() { return ${code}; }`, "moved()"],
  "a default argument": (code) => [`const moved = (value = ${code}) => value;`, "moved()"],
  "a class": (code) => [`class Moved { value = ${code}; }`, "new Moved().value"],
  "a named export": (code) => [
    `import { moved } from "./moved.js";`,
    "moved",
    { "moved.ts": `export const moved = ${code};` },
  ],
  "a barrel": (code) => [
    `import * as barrel from "./barrel.js";`,
    "barrel.moved",
    { "barrel.ts": `export { default as moved } from "./moved.js";`, "moved.ts": `export default ${code};` },
  ],
  CommonJS: (code) => [
    `const { moved } = require("./moved.cjs");`,
    "moved",
    { "moved.cjs": `exports.moved = ${code};` },
  ],
  JSON: (code) => [
    `import moved from "./moved.json";`,
    "moved.value",
    { "moved.json": JSON.stringify({ value: new Function(`return ${code}`)() }) },
  ],
};

const pairs = allPairs();
const fixtures = (forms: Files[]) => fc.noBias(fc.constantFrom(...forms));
const isMovable = (place) => isValue(place) && isConstant(place.node);

test.each([
  ["a generated request", samples.map(filesOf)],
  ["a twin or a case", fixtures(pairs.flatMap(({ good, bad }) => [good, bad]))],
])("moving a value of %s to a constant or another file changes no rule", (_name, projects) => {
  const property = fc.property(projects, index, oneOf(MOVES), (files, at, move) => {
    const place = pick(placesIn(files, isMovable), at);
    const [head, use, more = {}] = MOVES[move](place.code);
    const added = Object.entries(more).map(([file, text]) => [posix.join(place.file, "..", file), text]);
    const moved = { ...replaced(files, place, use, head), ...Object.fromEntries(added) };
    expect(rulesOf(moved), shown(moved)).toEqual(rulesOf(files));
  });
  fc.assert(property, fuzzSettings(120));
});

/** Each gives the wrapper and its call. The body reads the parameter `value`. */
const WRAPPERS: Record<string, (body: string, code: string) => [string, string]> = {
  "a function": (body, code) => [`async function Ask(value) { return await ${body}; }`, `Ask(${code})`],
  "an options object": (body, code) => [`const Ask = ({ value }) => ${body};`, `Ask({ value: ${code} })`],
  "a method": (body, code) => [
    `class Ask { constructor(private value) {} run() { const { value } = this; return ${body}; } }`,
    `new Ask(${code}).run()`,
  ],
  "a closure": (body, code) => [`const Ask = (value) => async () => ${body};`, `Ask(${code})()`],
  "two levels and a retry": (body, code) => [
    `function Ask(...all) { for (let turn = 0; turn < 2; turn++) try { return inner(...all); } catch {} }
     function inner(value) { return ${body}; }`,
    `Ask(${code})`,
  ],
};

test("passing a value through a wrapper changes no rule", () => {
  const property = fc.property(samples, index, oneOf(WRAPPERS), fc.boolean(), (sample, at, way, isElsewhere) => {
    const { node, code } = pick(placesIn({ "a.ts": sample.call }, isMovable), at);
    const [wrapper, call] = WRAPPERS[way](spliced(sample.call, node, "value"), code);
    const moved: Files = isElsewhere
      ? {
          "ask.ts": `${sample.imports}\nexport ${wrapper}`,
          ...filesOf({ imports: `import { Ask } from "./ask.js";`, call }),
        }
      : filesOf({ imports: `${sample.imports}\n${wrapper}`, call });
    expect(rulesOf(moved), shown(moved)).toEqual(rulesOf(filesOf(sample)));
  });
  fc.assert(property, fuzzSettings(120));
});

const isEntry = ({ node, parent }) => /^(Array|Object)Expression$/.test(parent?.type) && node;
const isString = (place) => isValue(place) && typeof place.node.value === "string";

/** Each gives the places that it fits, and what hides one. `hidden` comes from a library that we don't know. */
const VEILS: Record<string, [(place) => boolean, (place) => string]> = {
  "a call": [isValue, () => "hidden()"],
  "a member": [isValue, () => "hidden.value"],
  "a call that is given the value": [isValue, ({ code }) => `hidden(${code})`],
  // A bare variable may be unset, and then a default that is wrong is a real fault.
  "an environment variable": [isString, () => "`${process.env.HIDDEN}`"],
  "a spread": [isEntry, () => "...hidden()"],
  "a computed key": [
    (place) => isEntry(place)?.value?.type && !place.node.method,
    ({ node, code }) => `[hidden()]: ${code.slice(node.value.start - node.start)}`,
  ],
  "the end of a string": [
    isString,
    ({ node }) => `${JSON.stringify(node.value.slice(0, node.value.length / 2))} + hidden()`,
  ],
  "the start of a string": [
    isString,
    ({ node }) => `hidden() + ${JSON.stringify(node.value.slice(node.value.length / 2))}`,
  ],
};

test.each([
  ["a generated request", cleanSamples.map(filesOf)],
  ["a twin or a case", fixtures(pairs.map(({ good }) => good))],
])("hiding parts of %s that is clean brings no error", (_name, projects) => {
  const veils = fc.array(fc.tuple(oneOf(VEILS), index), { minLength: 1, maxLength: 2 });
  const property = fc.property(projects, veils, (clean, chosen) => {
    expect(errorsOf(clean), shown(clean)).toEqual([]);
    const hidden = chosen.reduce((files, [veil, at]) => {
      const [fits, hide] = VEILS[veil];
      const place = pick(placesIn(files, fits), at);
      const head = place && files[place.file].includes("some-library") ? "" : `import { hidden } from "some-library";`;
      return place ? replaced(files, place, hide(place), head) : files;
    }, clean);
    expect(errorsOf(hidden), shown(hidden)).toEqual([]);
  });
  fc.assert(property, fuzzSettings(150));
});
