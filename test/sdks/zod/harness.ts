import { join } from "node:path";
import fc from "fast-check";
import { jsonOf, type Data } from "../../../packages/core/src/evaluator/data.ts";
import { withProject } from "../../support/project.ts";

export const UNKNOWN = "<unknown>";
export const THROWS = "<throws>";

function fails(data: Data): boolean {
  if (data.kind === "unknown") return data.failure !== undefined;
  return (data.kind === "object" ? [...data.entries.values()] : data.kind === "array" ? data.items : []).some(fails);
}

/** Plain JSON in which what is not known is marked, so that a mismatch shows where it is. */
function shown(data: Data): unknown {
  if (data.kind === "array") return [...data.items.map(shown), ...(data.gap ? [UNKNOWN] : [])];
  if (data.kind !== "object") return data.kind === "primitive" ? jsonOf(data) : UNKNOWN;
  const entries = [...data.entries].map(([key, entry]) => [key, shown(entry)]);
  return Object.fromEntries(data.gap ? [...entries, [UNKNOWN, UNKNOWN]] : entries);
}

export function outcomeOf(data: Data | undefined): unknown {
  return data && (fails(data) ? THROWS : shown(data));
}

/** Lends `use` a function from a file's text to what the engine derives as the schema of its last tool. */
export function withEngine<T>(versions: Record<string, string>, use: (derive: (text: string) => unknown) => T): T {
  return withProject({}, { versions }, ({ root, linter }) =>
    use((text) => {
      const { analysis, failure } = linter.lint(join(root, "tool.ts"), { text, textTest: false });
      if (!analysis) throw new Error(failure?.message);
      return outcomeOf(analysis.tools.at(-1)?.schema);
    }),
  );
}

export function toolFile(program: string, conversion: string, module = "zod"): string {
  return `import { z } from "${module}";
    import { zodToJsonSchema } from "zod-to-json-schema";
    ${program}
    export const tool = { name: "t", input_schema: ${conversion} };`;
}

let ids = 0;

/** Runs a generated program on a real Zod; `undefined` if Zod refuses to build the schema. */
export function build(program: string, z: unknown): { program: string; schema: never } | undefined {
  const unique = program.replace('"ID"', `"id${ids++}"`);
  try {
    const schema = new Function("z", `${unique}\nreturn schema;`)(z) as never;
    return { program: unique, schema };
  } catch {
    return undefined;
  }
}

export function sent(convert: () => unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(convert()));
  } catch (error) {
    // Some schemas that Zod refuses to build are built only now.
    fc.pre(!/is not a function|Unrecognized key|does not exist/.test(String(error)));
    return THROWS;
  }
}
