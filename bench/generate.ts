import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type Files = Iterable<readonly [path: string, text: string]>;

const FILES_PER_PACKAGE = 100;

/** Writes the files to a new folder below `scratch`. */
export function write(scratch: string, files: Files): string {
  const root = mkdtempSync(join(scratch, "tree-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** With `fixable`, it has one fault that `--fix` mends. */
export function tool(id: number | string, fixable = false): object {
  return {
    name: `find_record_${id}`,
    description: `Finds records of kind ${id} by keyword. Use it when the user asks about one. It changes nothing.`,
    input_schema: {
      type: "object",
      properties: {
        query: { type: "string", description: "Words to look for." },
        limit: { type: fixable ? "int" : "integer", description: "The most records to return." },
        order: { type: "string", enum: ["newest", "oldest"], description: "Which come first." },
      },
      required: ["query"],
    },
  };
}

export function requestBody(tools: number, fixable = false): { tools: object[] } {
  const body = { model: "claude-sonnet-4-6", max_tokens: 1024, messages: [{ role: "user", content: "Hello" }] };
  return { ...body, tools: Array.from({ length: tools }, (_, id) => tool(id, fixable)) };
}

export function requestScript(tools: number, fixable = false): string {
  const body = JSON.stringify(requestBody(tools, fixable), null, 2);
  return `import Anthropic from "@anthropic-ai/sdk";\n\nexport const reply = new Anthropic().messages.create(${body});\n`;
}

export function requestYaml(tools: number): string {
  const { tools: list, ...rest } = requestBody(tools);
  const entries = (value: object): string[] =>
    Object.entries(value).map(([key, entry]) => `${key}: ${JSON.stringify(entry)}\n`);
  return `${entries(rest).join("")}tools:\n${list.map((entry) => `  - ${entries(entry).join("    ")}`).join("")}`;
}

/**
 * A workspace of `size` modules of about 4 KB, in packages that import one another through barrels. A `share` of
 * them concern models: half define a tool, and half, which hold no telling word, pass it to a wrapper.
 */
export function* workspace(size: number, share: number): Files {
  yield [
    "package.json",
    JSON.stringify({ private: true, workspaces: ["packages/*"], dependencies: { "@anthropic-ai/sdk": "1.25.0" } }),
  ];
  yield [
    ".gitignore",
    ["node_modules", "dist", "coverage", ".next", "*.log", ".env*", "*.tsbuildinfo", "/tmp"].join("\n"),
  ];
  if (share > 0) yield ["packages/p0/src/ask.ts", WRAPPER];

  const period = Math.round(2 / share);
  for (let pack = 0; pack * FILES_PER_PACKAGE < size; pack++) {
    const first = pack * FILES_PER_PACKAGE;
    const ids = Array.from({ length: Math.min(FILES_PER_PACKAGE, size - first) }, (_, offset) => first + offset);
    const exported = [...ids.map(moduleOf), ...(pack === 0 && share > 0 ? ["ask"] : [])];
    yield [`packages/p${pack}/package.json`, JSON.stringify({ name: `@app/p${pack}`, main: "src/index.ts" })];
    yield [`packages/p${pack}/src/index.ts`, exported.map((name) => `export * from "./${name}";\n`).join("")];
    for (const id of ids) {
      const role = share === 0 ? -1 : (id + 2) % period;
      yield [
        `packages/p${pack}/src/${moduleOf(id)}.ts`,
        role === 2 ? toolModule(id) : role === 3 ? callerModule(id) : plainModule(id, period),
      ];
    }
  }
}

function moduleOf(id: number): string {
  return `area${Math.floor(id / 10) % 10}/module${id}`;
}

const WRAPPER = `import Anthropic from "@anthropic-ai/sdk";

const client = new Anthropic();
export const TIERS = { fast: "claude-haiku-4-5", smart: "claude-opus-5" };

export function ask(model: string, tool: Anthropic.Tool, content: string) {
  const messages = [{ role: "user" as const, content }];
  return client.messages.create({ model, max_tokens: 1024, messages, tools: [tool], tool_choice: { type: "any" } });
}
`;

function toolModule(id: number): string {
  return `export const finder${id} = ${JSON.stringify(tool(id), null, 2)};\n${ordinaryCode(id, [])}`;
}

function callerModule(id: number): string {
  return `import { ask, TIERS } from "@app/p0";
import { finder${id - 1} } from "../${moduleOf(id - 1)}";

export const pick${id} = (text: string) => ask(TIERS.smart, finder${id - 1}, text);
${ordinaryCode(id, [])}`;
}

/** Takes from two neighbours and from an earlier package, but from no module that concerns models. */
function plainModule(id: number, period: number): string {
  const packOf = (other: number): number => Math.floor(other / FILES_PER_PACKAGE);
  const used = [...new Set([id - 1, id - 7, Math.floor(id / 3)])].filter(
    (other) => other >= 0 && other < id && other % period > 1,
  );
  const imports = used.map((other) => {
    const from = packOf(other) === packOf(id) ? `../${moduleOf(other)}` : `@app/p${packOf(other)}`;
    return `import { total${other}_0 } from "${from}";\n`;
  });
  return imports.join("") + ordinaryCode(id, used);
}

function ordinaryCode(id: number, used: readonly number[]): string {
  const parts = Array.from({ length: 2 + (id % 7) }, (_, part) => {
    const name = `${id}_${part}`;
    return `
export interface Line${name} {
  readonly label: string;
  readonly cents: number;
  readonly tags?: readonly string[];
}

/** Adds up the lines that carry the tag, and groups them by their first letter. */
export function total${name}(lines: readonly Line${name}[], tag = "all"): { sum: number; groups: Map<string, string[]> } {
  const groups = new Map<string, string[]>();
  let sum = ${["0", ...used.map((other) => `total${other}_0([]).sum`)].join(" + ")};
  for (const { label, cents, tags = [] } of lines) {
    if (tag !== "all" && !tags.includes(tag)) continue;
    const key = label.slice(0, 1).toUpperCase();
    groups.set(key, [...(groups.get(key) ?? []), \`\${label}: \${(cents / 100).toFixed(2)}\`]);
    sum += cents;
  }
  return { sum, groups };
}
`;
  });
  return `import { EventEmitter } from "node:events";\n\nexport const changes${id} = new EventEmitter();\n${parts.join("")}`;
}
