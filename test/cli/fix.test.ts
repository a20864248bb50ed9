import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BAD_NAME, folderWith, lint, run, script } from "./run.ts";

const withType = (type: string) =>
  script({ input_schema: { type: "object", properties: { n: { type, description: "Número." } } } });
const [BEFORE, AFTER] = [withType("int"), withType("integer")];
const read = (root: string, name: string) => readFileSync(join(root, name), "utf8");

test("keeps the byte order mark, line ends, mode and links, and leaves no other file", () => {
  const saved = (code: string) => `\uFEFF// 😀\r\n${code.replace("\n", "\r\n")}`;
  const root = folderWith({ "real/a.ts": saved(BEFORE) });
  chmodSync(join(root, "real/a.ts"), 0o751);
  symlinkSync("real/a.ts", join(root, "link.ts"));

  const { status, stdout } = run(root, ["--fix", "link.ts"]);
  expect(status).toBe(0);
  expect(stdout).toContain("Applied 1 fix to 1 file.");
  expect(read(root, "real/a.ts")).toBe(saved(AFTER));
  expect(statSync(join(root, "real/a.ts")).mode & 0o777).toBe(0o751);
  expect(lstatSync(join(root, "link.ts")).isSymbolicLink()).toBe(true);
  expect(readdirSync(join(root, "real"))).toEqual(["a.ts"]);
});

test("replaces a file in one step, and doesn't touch one that has only suggestions", () => {
  const root = folderWith({ "a.ts": BEFORE, "b.ts": BAD_NAME });
  const [a, b] = ["a.ts", "b.ts"].map((name) => statSync(join(root, name)));
  const { status, found, results } = lint(root, ["--fix"]);
  expect({ status, found }).toEqual({ status: 1, found: ["b.ts:1 valid-tool-name"] });
  expect(results[0]?.output).toBe(AFTER);
  expect(statSync(join(root, "a.ts")).ino).not.toBe(a?.ino);
  expect(statSync(join(root, "b.ts"))).toMatchObject({ ino: b?.ino, mtimeMs: b?.mtimeMs });
});

test("goes on until no fix is left", () => {
  const property = { type: "int", required: true, description: "A count." };
  const tool = { name: "count_orders", description: "Counts orders. Use it when asked how many there are." };
  const root = folderWith({
    "a.json": JSON.stringify({ ...tool, input_schema: { type: "object", properties: { a: property, b: property } } }),
  });
  expect(lint(root, ["--fix"]).found).toEqual([]);
  const fixed = { type: "integer", description: "A count." };
  expect(JSON.parse(read(root, "a.json")).input_schema).toEqual({
    type: "object",
    properties: { a: fixed, b: fixed },
    required: ["a", "b"],
  });
});

test("fixes YAML and keeps its comments", () => {
  const yaml = (type: string) =>
    `name: a_b\ninput_schema:\n  type: object\n  properties:\n    n: { type: ${type} } # how many\n`;
  const root = folderWith({ "a.yaml": yaml("int") });
  run(root, ["--fix"]);
  expect(read(root, "a.yaml")).toBe(yaml("integer"));
});

test("leaves a file that is not UTF-8 as it is, and says so", () => {
  const bytes = Buffer.from(BEFORE, "latin1");
  const root = folderWith({ "a.ts": bytes });
  const { status, messages } = lint(root, ["--fix"]);
  expect(status).toBe(1);
  expect(messages[0]?.message).toMatch(/Not fixed.*UTF-8/);
  expect(readFileSync(join(root, "a.ts"))).toEqual(bytes);
});

test("writes nothing when any configuration is bad", () => {
  const root = folderWith({ "a.ts": BEFORE, "z/tool-use.config.json": "{", "z/b.ts": "" });
  expect(run(root, ["--fix"]).status).toBe(2);
  expect(read(root, "a.ts")).toBe(BEFORE);
});
