// Runs generated programs for real, and compares. For a long run: FUZZ_RUNS=20000 npx vitest run differential
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sending, withEvaluator } from "../../../../test/support/evaluate.ts";
import { fuzzSettings, PATIENCE } from "../../../../test/support/fuzz.ts";
import { INPUTS, type Program, programs } from "../../../../test/support/programs.ts";
import { withProject } from "../../../../test/support/project.ts";
import { type Data, entryOf, jsonOf } from "./data.ts";

/** Whether all that `data` claims is true of the real value. */
function fits(data: Data, real): boolean {
  switch (data.kind) {
    case "unknown":
      return true;
    case "primitive":
      return data.value === real;
    case "text": {
      const parts = data.parts.map((part) => part.replace(/\W/g, "\\$&"));
      return typeof real === "string" && new RegExp(`^${parts.join("[^]*")}$`).test(real);
    }
    case "array":
      if (!Array.isArray(real)) return false;
      // An unknown item may be absent.
      if (data.gap || data.items.some(({ kind }) => kind === "unknown"))
        return data.items.every((item) => item.kind === "unknown" || real.some((each) => fits(item, each)));
      return data.items.length === real.length && data.items.every((item, index) => fits(item, real[index]));
    case "object":
      if (real?.constructor !== Object) return false;
      if (!data.gap && Object.keys(real).some((key) => !data.entries.has(key))) return false;
      return [...data.entries].every(([key, entry]) => fits(entry, real[key]));
  }
}

function outcomeOf({ code, state }: Program, env: object) {
  try {
    return JSON.parse(JSON.stringify(new Function("process", `"use strict";${code}\nreturn ${state};`)({ env })));
  } catch (error) {
    if (error instanceof SyntaxError || String(error).endsWith("is not defined")) throw error;
    return fc.pre(false);
  }
}

const ENVIRONMENTS = INPUTS.reduce((all, name) => all.flatMap((env) => [env, { ...env, [name]: "1" }]), [{}]);

/**
 * The evaluator is known to miss a value after `fill`, after a named closure writes what other code also changes,
 * and where both an assigned key and its value have effects. The last test does cover such programs.
 */
const ROUGHLY_FOLLOWED = /\.fill\(|later\(|o\[.*[(+=].*\] = /;

const PLACES = [
  ["at the top level", false, (code) => code],
  ["in a function", false, (code) => `export function run() {${code}}`],
  ["with inputs", true, (code) => code],
];

test.each(PLACES)(
  "what is known of a program %s is what it computes",
  (_name, withInputs, placed) => {
    const settings = fuzzSettings(400);
    let fullyKnown = 0;
    withEvaluator({}, (evaluate) => {
      const property = fc.property(programs(withInputs), (program) => {
        fc.pre(!ROUGHLY_FOLLOWED.test(program.code));
        const outcomes = (withInputs ? ENVIRONMENTS : [{}]).map((env) => outcomeOf(program, env));
        const states = evaluate(placed(`${program.code}\n${sending(program.state)}`));
        expect(states.length, `${program.code}\nthe request is seen`).toBeGreaterThan(0);
        if (states.every((state) => jsonOf(state) !== undefined)) fullyKnown++;

        for (const key of Object.keys(outcomes[0])) {
          const reals = outcomes.map((outcome) => outcome[key]);
          const claims = states.map((state) => entryOf(state, key) ?? state);
          const shown = [reals, claims.map((claim) => jsonOf(claim) ?? "?")].map((all) => JSON.stringify(all));
          const missed = reals.filter((real) => !claims.some((claim) => fits(claim, real)));
          expect(missed, `${program.code}\n${key} is ${shown.join(", not ")}`).toEqual([]);
        }
      });
      fc.assert(property, settings);
    });
    expect(fullyKnown, "knowing nothing would pass").toBeGreaterThan(settings.numRuns / 3);
  },
  PATIENCE,
);

const forcing = (name: string, offered: string[]) => `new Anthropic().messages.create({ model: "claude-opus-5",
  tools: ${JSON.stringify(offered.map((name) => ({ name, input_schema: { type: "object" } })))},
  tool_choice: { type: "tool", name: ${name} } });`;

// The possibilities may include values that no run gives. None of those may be certain enough to be reported.
test.each(PLACES)(
  "no finding rests on a value that a program %s never computes",
  (_name, withInputs, placed) => {
    const settings = fuzzSettings(200);
    let reported = 0;
    withProject({}, {}, ({ root, linter }) => {
      const property = fc.property(programs(withInputs), (program) => {
        const outcomes = (withInputs ? ENVIRONMENTS : [{}]).map((env) => JSON.stringify(outcomeOf(program, env)));
        const faultsWith = (offered: string[]) => {
          const code = `${program.code}\n${forcing(`\`\${JSON.stringify(${program.state})}\``, offered)}`;
          const text = `import Anthropic from "@anthropic-ai/sdk";\n${placed(code)}`;
          const { findings } = linter.lint(join(root, "main.ts"), { text });
          return findings.flatMap(({ ruleId, message }) => (ruleId === "valid-tool-choice" ? [message] : []));
        };
        const faults = faultsWith([...new Set(outcomes)]);
        expect(faults, `${program.code}\ngives ${outcomes.join(" or ")}, yet ${faults[0]}`).toEqual([]);
        if (faultsWith(["other"]).length > 0) reported++;
      });
      fc.assert(property, settings);
    });
    expect(reported, "silence would pass").toBeGreaterThan(settings.numRuns / 3);
  },
  PATIENCE,
);
