import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, writeFiles } from "../support/folder.ts";
import { startTsserver, type TsDiagnostic } from "../support/tsserver.ts";
import { SCHEMA, tool, TSCONFIG } from "./samples.ts";

function tsconfig(plugins: object[], options?: object) {
  return JSON.stringify({ compilerOptions: { ...JSON.parse(TSCONFIG).compilerOptions, plugins, ...options } });
}

const PLUGIN = { name: "tool-use-lint" };
const FAULTY = `export const find = ${tool("orders.find")};\nexport const count: number = "one";\n`;

async function start(version: 5 | 6, plugins: object[], text = FAULTY) {
  const root = folderWith({ "tsconfig.json": tsconfig(plugins), "a.ts": text });
  const server = startTsserver({ version, globalPlugins: [] });
  onTestFinished(server.stop);
  const file = join(root, "a.ts");
  await server.open(file);
  const all = () => server.request<TsDiagnostic[]>("semanticDiagnosticsSync", { file });
  return { root, server, file, sources: async () => (await all()).map(({ source, code }) => source ?? code) };
}

test.each([5, 6] as const)("a tsconfig.json entry adds findings to TypeScript %i's own, once", async (version) => {
  const { root, server, file, sources } = await start(version, [PLUGIN, PLUGIN]);
  expect(await sources()).toEqual([2322, "tool-use"]);
  const [{ code }] = await server.findings(file);
  expect(await server.request("getSupportedCodeFixes")).toContain(String(code));

  // A reload hands the plugin the service that it has already extended.
  writeFiles(root, { "tsconfig.json": tsconfig([PLUGIN], { strict: true }) });
  await server.request("reloadProjects");
  expect(await sources()).toEqual([2322, "tool-use"]);
});

test.each([5, 6] as const)(
  "the extension's word turns the plugin off on TypeScript %i, in later projects too",
  async (version) => {
    const { server, sources } = await start(version, [PLUGIN]);
    await server.request("configurePlugin", { pluginName: PLUGIN.name, configuration: { enabled: false } });
    expect(await sources()).toEqual([2322]);
    const later = join(folderWith({ "tsconfig.json": tsconfig([PLUGIN]), "a.ts": FAULTY }), "a.ts");
    await server.open(later);
    expect(await server.findings(later)).toEqual([]);
  },
);

test("`findings: false` hides findings and keeps the hover", async () => {
  const { server, file, sources } = await start(6, [{ ...PLUGIN, findings: false }]);
  expect(await sources()).toEqual([2322]);
  expect(await server.request("quickinfo", { file, line: 1, offset: 32 })).toMatchObject({
    documentation: expect.stringContaining("orders.find"),
  });
});

test("has the editor ask again when the configuration changes", async () => {
  const { root, server, file } = await start(6, [PLUGIN]);
  expect(await server.findings(file)).toHaveLength(1);
  const asked = server.nextEvent("projectsUpdatedInBackground");
  writeFiles(root, { "tool-use.config.json": '{ "ignores": ["a.ts"] }' });
  await asked;
  expect(await server.findings(file)).toEqual([]);
});

test("offers fix-all beside a fix", async () => {
  const { server, file } = await start(
    6,
    [PLUGIN],
    `export const find = ${tool("find", SCHEMA.replace("string", "int"))};`,
  );
  const [fix] = await server.fixes(file, (await server.findings(file))[0]!);
  expect(fix).toMatchObject({ fixId: "tool-use/fix-all", fixAllDescription: expect.stringContaining("Fix all") });
});
