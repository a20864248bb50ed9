import { join } from "node:path";
import type { Data } from "../../packages/core/src/evaluator/data.ts";
import { type Files, withProject } from "./project.ts";

/** A statement that hands the expression to the engine, as the schema of a request's tool. */
export const sending = (expression: string): string =>
  `new Anthropic().messages.create({ model: "claude-opus-5", tools: [{ name: "a", input_schema: ${expression} }] });`;

/** Lends `use` a function from code that ends in `sending` to each possibility of what it sends. */
export function withEvaluator<Result>(files: Files, use: (evaluate: (code: string) => Data[]) => Result): Result {
  return withProject(files, {}, ({ root, linter }) =>
    use((code) => {
      const text = `import Anthropic from "@anthropic-ai/sdk";\n${code}`;
      const { analysis, failure } = linter.lint(join(root, "main.ts"), { text, rules: new Map() });
      if (!analysis) throw new Error(`${failure?.message}\n${code}`);
      const requests = analysis.requests.flatMap(({ possibilities }) => possibilities);
      return requests.flatMap(({ tools }) => tools.tools.map(({ schema }) => schema!));
    }),
  );
}
