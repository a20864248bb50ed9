import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, writeFiles } from "../support/folder.ts";
import { type LspOptions, startLanguageServer } from "../support/lsp.ts";
import { DESCRIPTION, forcing, request, tool } from "./samples.ts";

const PATIENCE = { timeout: 30_000 };
const FILES = {
  "agent.ts": request(
    `tools: [${tool("find_order")}], ${forcing('"find_order"', "MODEL")}`,
    'import { MODEL } from "./models";',
  ),
  "models.ts": 'export const MODEL = "claude-opus-5-5";',
};
const ACCEPTING = 'export const MODEL = "claude-opus-5";';

async function start(files: Record<string, string>, options?: LspOptions) {
  const root = folderWith(files);
  const server = await startLanguageServer(options);
  onTestFinished(async () => expect(await server.stop()).toBe(0));
  const file = join(root, Object.keys(files)[0]!);
  await server.open(file);
  return { root, server, file, published: () => server.published(file)?.map(({ code }) => code) };
}

test("publishes to a client that doesn't pull, as an import changes unsaved and on disk", async () => {
  const { root, server, file, published } = await start(FILES, { diagnostics: "push" });
  await expect.poll(published, PATIENCE).toEqual(["no-unsupported-forced-choice"]);
  expect(server.published(file)).toMatchObject([{ source: "tool-use", severity: 1 }]);
  await server.open(join(root, "models.ts"), ACCEPTING);
  await expect.poll(published, PATIENCE).toEqual([]);
  await server.close(join(root, "models.ts"));
  await expect.poll(published, PATIENCE).toHaveLength(1);
  writeFiles(root, { "tool-use.config.json": '{ "rules": { "no-unsupported-forced-choice": "warn" } }' });
  await expect.poll(() => server.published(file)?.[0]?.severity, PATIENCE).toBe(2);
  await server.close(file);
  await expect.poll(published, PATIENCE).toEqual([]);
});

test("asks a client that pulls to pull again when an import changes, and publishes nothing to it", async () => {
  const { root, server, file, published } = await start(FILES);
  expect(await server.findings(file)).toHaveLength(1);
  writeFiles(root, { "models.ts": ACCEPTING });
  await expect.poll(server.refreshes, PATIENCE).toBe(1);
  expect(await server.findings(file)).toEqual([]);
  await server.open(join(root, "models.ts"), FILES["models.ts"]);
  await expect.poll(server.refreshes, PATIENCE).toBe(2);
  expect(published()).toBeUndefined();
});

test("`findings: false` hides findings and keeps the hover, until the setting changes", async () => {
  const { server, file } = await start(
    { "a.ts": `export const a = ${tool("a.b")};` },
    { initializationOptions: { findings: false } },
  );
  expect(await server.findings(file)).toEqual([]);
  expect(await server.ask("hover", file, { position: { line: 0, character: 27 } })).not.toBeNull();
  await server.connection.sendNotification("workspace/didChangeConfiguration", {
    settings: { toolUse: { findings: true } },
  });
  expect(await server.findings(file)).toHaveLength(1);
});

const DATA = { name: "a.b", description: DESCRIPTION, input_schema: { type: "object" } };
const YAML = `- name: a.b\n  description: ${DESCRIPTION}\n  input_schema:\n    type: object\n`;

test.each([
  ["tools.json", JSON.stringify([DATA], null, 2), { line: 2, character: 12 }, 1],
  ["tools.jsonc", JSON.stringify([DATA], null, 2), { line: 2, character: 12 }, 2],
  ["tools.yaml", YAML, { line: 0, character: 8 }, 2],
])("checks %s, with a disable comment only where comments are allowed", async (name, text, position, fixes) => {
  const { server, file } = await start({ [name]: text });
  const findings = await server.findings(file);
  expect(findings).toMatchObject([{ code: "valid-tool-name", range: { start: position } }]);
  expect(await server.fixes(file, findings[0]!)).toHaveLength(fixes);
  expect(JSON.stringify(await server.ask("hover", file, { position }))).toContain(DESCRIPTION);
});

test("underlines the bad key in the open configuration", async () => {
  const { server, file } = await start({ "tool-use.config.json": '{\n  "presett": "strict"\n}' });
  expect(await server.findings(file)).toMatchObject([{ range: { start: { line: 1, character: 2 } } }]);
});

test("stays silent on other languages, broken data and documents that are not files", async () => {
  const text = `export const a = ${tool("a.b")};`;
  const { root, server, file } = await start({ "notes.md": text, "broken.json": '{ "input_schema": ' });
  await server.open(join(root, "broken.json"));
  expect([...(await server.findings(file)), ...(await server.findings(join(root, "broken.json")))]).toEqual([]);
  const textDocument = { uri: "git:/a.ts", languageId: "typescript", version: 1, text };
  await server.connection.sendNotification("textDocument/didOpen", { textDocument });
  expect(await server.ask("diagnostic", file, { textDocument })).toEqual({ kind: "full", items: [] });
});

test("refuses a new name that would break the code", async () => {
  const { server, file } = await start({ "a.ts": `export const a = ${tool("find")};` });
  const renaming = server.ask("rename", file, { position: { line: 0, character: 27 }, newName: 'a"b' });
  await expect(renaming).rejects.toThrow("letters, digits");
});
