import { Linter } from "eslint";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lintFiles } from "../../../../test/support/project.ts";
import { withoutSuppressed } from "./suppressions.ts";

const reportName = (name) => ({
  create: (context) => ({ [`Identifier[name=${name}]`]: (node) => context.report({ node, message: name }) }),
});
const config = {
  plugins: { "tool-use": { rules: { a: reportName("a"), b: reportName("b") } } },
  rules: { "tool-use/a": 2, "tool-use/b": 2 },
  linterOptions: { reportUnusedDisableDirectives: false },
};

const directive = fc
  .tuple(
    fc.constantFrom("disable", "enable", "disable-line", "disable-next-line", "disabled"),
    fc.constantFrom("", " tool-use/a", " tool-use/b", " tool-use/a, 'tool-use/b',", " a", " no-var"),
    fc.constantFrom("", " -- tool-use/b, a reason", " --- why", "--glued"),
  )
  .map((parts) => `eslint-${parts.join("")}`);
const piece = fc.oneof(
  fc.constantFrom("a;", "b;", "a; b;\n", "\n", "\r\n"),
  directive.chain((text) => fc.constantFrom(`/* ${text} */`, `// ${text}\n`, `/*\n${text}\n*/`, `/** ${text} */`)),
);

test("any mix of comments hides exactly what it hides in ESLint", () => {
  const eslint = new Linter();
  const property = fc.property(fc.array(piece, { maxLength: 14, size: "max" }), (pieces) => {
    const text = pieces.join(" ");
    const shown = eslint
      .verify(text, config)
      .filter(({ ruleId }) => ruleId === "tool-use/a" || ruleId === "tool-use/b");
    const sourceCode = eslint.getSourceCode();
    const findings = sourceCode.ast.body.map(({ expression: { name, range } }) => ({ ruleId: name, range }));
    const kept = withoutSuppressed(findings, { text, language: "script", comments: sourceCode.getAllComments() });
    expect(kept.map(({ range }) => range[0])).toEqual(
      shown.map(({ line, column }) => sourceCode.getIndexFromLoc({ line, column: column - 1 })),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const rules = new Map([["valid-tool-name", { severity: "error" }]]);
const jsonTool = (name) => `{ "name": "${name}", "input_schema": { "type": "object" } }`;
const yamlTool = (name, comment = "") => `- name: ${name}${comment}\n  input_schema: { type: object }\n`;

test.each([
  ["tools.jsonc", `[\n// eslint-disable-next-line tool-use/valid-tool-name\n${jsonTool("a.a")},\n${jsonTool("b.b")}]`],
  ["tools.json", `[\n// eslint-disable\n${jsonTool("a.a")},\n/* eslint-enable */\n${jsonTool("b.b")}]`],
  ["tools.yaml", yamlTool("a.a", " # eslint-disable-line tool-use/valid-tool-name -- legacy") + yamlTool("b.b")],
  ["tools.yml", `# eslint-disable\n${yamlTool("a.a")}# eslint-enable\n${yamlTool("b.b")}`],
  ["tools.ts", `export const tools = [\n${jsonTool("a.a")}, // eslint-disable-line\n${jsonTool("b.b")}];`],
])("comments hold in %s", (file, text) => {
  expect(lintFiles({ [file]: text }, { rules }).map(({ excerpt }) => excerpt.replaceAll('"', ""))).toEqual(["b.b"]);
});
