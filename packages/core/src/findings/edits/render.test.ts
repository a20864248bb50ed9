import fc from "fast-check";
import { expect, it } from "vitest";
import { analyseFiles } from "../../../../../test/support/project.ts";
import { jsonOf } from "../../evaluator/data.ts";
import { remove, renameKey, setProperty, setValue } from "../../records/edits.ts";
import { toTextEdits } from "./index.ts";

const KEYS = ["a", "b", "c", "d"];
const values = fc.constantFrom(1, "x", [1, 2], { p: { q: [] } });
const actions = fc.constantFrom("leave", "remove", "set", "rename");

/** An object between braces, with any mix of spaces, line ends and comments between its tokens. */
function flow(count, gaps, trailingComma) {
  let next = 0;
  const gap = () => gaps[next++ % gaps.length].replace("?", next);
  const members = KEYS.slice(0, count).map((key) => `${gap()}"${key}":${gap()}[${gap()}0]${gap()}`);
  return `{${members.join(",")}${trailingComma ? `,${gap()}` : ""}}`;
}

function block(count, gaps) {
  const member = (key, index) => `\n  ${key}:${gaps[index % gaps.length].replaceAll("?", index)}`;
  return KEYS.slice(0, count).map(member).join("");
}

const SCRIPT_GAPS = ["", " ", "\n  ", " /* ? */ ", " // ?\n  "];
const LAYOUTS = {
  "main.ts": [SCRIPT_GAPS, (...args) => `export const tool = { name: "t", input_schema: ${flow(...args)} };`],
  "tool.json": [SCRIPT_GAPS, (...args) => `{ "name": "t", "input_schema": ${flow(...args)} }`],
  "flow.yaml": [[" ", "\n  ", " # ?\n  "], (...args) => `name: t\ninput_schema: ${flow(...args)}\n`],
  "block.yaml": [
    [" [0]", " [0] # ?", "\n  - 0", " # ?\n    - 0 # ??", " [0]\n\n  # ?"],
    (...args) => `input_schema:${block(...args)}\nname: t\n`,
  ],
};

it.each(Object.entries(LAYOUTS))("makes any mix of edits in any layout of %s", (file, [gapKinds, layOut]) => {
  const schemaOf = ({ tools }) => tools[0].schema;
  const commentsOf = ({ source }) => source.comments.map(({ value }) => value.trim()).sort();
  const cases = fc.record({
    plan: fc.array(fc.tuple(actions, values), { minLength: 1, maxLength: KEYS.length }),
    added: fc.array(values, { maxLength: 2 }),
    gaps: fc.array(fc.constantFrom(...gapKinds), { minLength: 1, maxLength: 9 }),
    trailingComma: fc.boolean(),
    eol: fc.constantFrom("\n", "\r\n"),
  });

  const holds = fc.property(cases, ({ plan, added, gaps, trailingComma, eol }) => {
    fc.pre(added.length > 0 || plan.some(([action]) => action !== "leave"));
    const text = `${layOut(plan.length, gaps, trailingComma)}\n`.replaceAll("\n", eol);
    const before = analyseFiles({ [file]: text }, file);
    const expected = Object.fromEntries(added.map((value, index) => [`new${index}`, value]));
    const edits = Object.entries(expected).map(([key, value]) => setProperty(schemaOf(before).at, key, value));
    plan.forEach(([action, value], index) => {
      const key = KEYS[index];
      const { at } = schemaOf(before).entries.get(key);
      if (action !== "remove") expected[action === "rename" ? key + key : key] = action === "set" ? value : [0];
      edits.push(
        ...{ leave: [], remove: [remove(at)], set: [setValue(at, value)], rename: [renameKey(at, key + key)] }[action],
      );
    });

    const textEdits = toTextEdits(edits, before.source, "fix");
    expect(textEdits, text).toBeDefined();
    const output = textEdits.reduceRight(
      (all, edit) => all.slice(0, edit.range[0]) + edit.text + all.slice(edit.range[1]),
      text,
    );
    const after = analyseFiles({ [file]: output }, file);
    expect(jsonOf(schemaOf(after)), text + output).toEqual(expected);
    expect(commentsOf(after), text + output).toEqual(commentsOf(before));
    expect(output.replaceAll(eol, "")).not.toMatch(/[\r\n]/);
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});
