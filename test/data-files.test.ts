import { describe, expect, test } from "vitest";
import { lintFiles } from "./support/project.ts";

const JSON_TOOL = `{
  "description": "Devolve a previsão 🌦 para uma cidade. Use quando perguntam pelo tempo. Não dá dados antigos.",
  "name": "previsão",
  "input_schema": {
    "type": "object",
    "properties": { "dias": { "type": "integer", "description": "Número de dias." } }
  },
  "input_examples": [{ "dias": "três" }]
}`;

const YAML_TOOL = `description: >
  Devolve a previsão 🌦 para uma cidade.
  Use quando perguntam pelo tempo. Não dá dados antigos.
name: "previsão"
input_schema:
  type: object
  properties:
    dias: { type: integer, description: Número de dias. }
input_examples:
  - dias: "três"`;

const BODY = `"model": "claude-opus-5", "max_tokens": 1024, "messages": []`;
const item = (yaml: string) => `- ${yaml.replaceAll("\n", "\n  ")}`;

/** What a data file may hold, as JSON and as YAML. */
const DOCUMENTS = {
  "a tool": [JSON_TOOL, YAML_TOOL],
  "a list of tools": [`[${JSON_TOOL}]`, item(YAML_TOOL)],
  "a request": [`{ ${BODY}, "tools": [${JSON_TOOL}] }`, `${BODY.replaceAll(", ", "\n")}\ntools:\n${item(YAML_TOOL)}`],
  "a batch": [
    `{ "requests": [{ "custom_id": "a", "params": { ${BODY}, "tools": [${JSON_TOOL}] } }] }`,
    `requests:\n${item(`custom_id: a\nparams: { ${BODY}, tools: [${JSON_TOOL.replaceAll("\n", "")}] }`)}`,
  ],
};

type Change = (text: string) => string;

const SAVED: Record<string, Change> = {
  plainly: (text) => text,
  "with a byte order mark": (text) => `\uFEFF${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with empty lines and spaces at the ends of lines": (text) => `\n\n${text.replaceAll("\n", "  \n")}\n\n`,
};
const AS_JSON: Record<string, Change> = {
  "with comments": (text) => `// Previsões: "name"\n${text.replaceAll(",\n", ", /* é } */ // ]\n")}`,
  "with trailing commas": (text) => text.replace(/(["}\]])(?=\s*[}\]])/g, "$1,"),
  "with tabs": (text) => text.replaceAll("  ", "\t"),
  "on one line": (text) => text.replaceAll("\n", ""),
};
const AS_YAML: Record<string, Change> = {
  "with comments": (text) => `# Previsões: name\n${text.replace(/(name"?: "previsão")$/m, "$1 # é: [")}\n# Fim`,
  "with document markers": (text) => `%YAML 1.2\n---\n${text}\n...\n`,
};

const found = (file: string, text: string) =>
  lintFiles({ [file]: text }).map(({ ruleId, excerpt }) => `${ruleId} ${excerpt}`);

describe.each(Object.entries(DOCUMENTS))("%s", (_name, [json, yaml]) => {
  describe.each([
    ["a.json", json, AS_JSON],
    ["a.jsonc", json, AS_JSON],
    ["a.yaml", yaml, AS_YAML],
    ["a.yml", yaml, AS_YAML],
  ])("in %s", (file, text, typed) => {
    test.each(Object.entries({ ...SAVED, ...typed }))("saved %s", (_how, change) => {
      expect(found(file, change(text))).toEqual(['valid-tool-name "previsão"', 'valid-input-examples "três"']);
      expect(found(file, change(text).replace('"previsão"', '"prever_tempo"').replace('"três"', "3"))).toEqual([]);
    });
  });
});

test("an escaped letter is the letter", () => {
  const messages = (text: string) => lintFiles({ "a.json": text }).map(({ message }) => message);
  expect(messages(JSON_TOOL.replaceAll("ã", "\\u00e3"))).toEqual(messages(JSON_TOOL));
  expect(messages(JSON_TOOL)[0]).toContain("`ã`");
});

test("YAML's `no` and `007` keep their meaning in version 1.2", () => {
  const tool = (example: string) => YAML_TOOL.replace('"previsão"', "prever_tempo").replace('"três"', example);
  expect(found("a.yaml", tool("007"))).toEqual([]);
  expect(found("a.yaml", tool("no").replace("integer", "string"))).toEqual([]);
});
