import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../../../../test/support/folder.ts";
import { openProject, TELLING } from "../../../../test/support/modules.ts";
import { MAX_FILE_SIZE } from "./limits.ts";
import type { Source } from "./source.ts";

/** A file's stamp is not trusted in the moment after it is written. */
const settle = () => setTimeout(50);

describe("reading", () => {
  test("drops a byte order mark, and decodes UTF-16 by it", () => {
    const { project, at } = openProject({ "a.json": '\uFEFF"é"' });
    const little = Buffer.from('\uFEFF"é"', "utf16le");
    writeFileSync(at("b.json"), little);
    writeFileSync(at("c.json"), little.swap16());
    expect(["a.json", "b.json", "c.json"].map((file) => project.read(at(file)))).toEqual(['"é"', '"é"', '"é"']);
  });

  test.skipIf(process.platform === "win32")("says why a file can't be loaded", () => {
    const { project, at } = openProject({
      "dir.ts/a": "",
      "big.ts": " ".repeat(MAX_FILE_SIZE + 1),
      "video.ts": "G@\0\x10",
    });
    execFileSync("mkfifo", [at("pipe.ts")]);
    symlinkSync("loop.ts", at("loop.ts"));
    const causes = { gone: "not exist", dir: "regular", pipe: "regular", loop: "loop", big: "4 MB", video: "binary" };
    for (const [name, cause] of Object.entries(causes)) {
      const failure = name === "big" ? "limit" : "unreadable";
      expect(project.load(at(`${name}.ts`))).toMatchObject({ failure, message: expect.stringContaining(cause) });
      expect(project.reaches(at(`${name}.ts`))).toBe(name !== "video");
      expect(project.reaches(at("main.ts"), `import a from "./${name}.ts";`)).toBe(false);
    }
  });
});

describe("the cache", () => {
  test("gives one source per content", () => {
    const { project, at } = openProject({ "a.ts": "1" });
    const source = project.load(at("a.ts"));
    project.invalidate();
    project.invalidate(at("a.ts"));
    expect(project.adopt(at("a.ts"), "\uFEFF1")).toBe(source);
    expect(project.adopt(at("a.ts"), "2")).toMatchObject({ text: "2" });
    expect(project.load(at("a.ts"))).toBe(source);
  });

  test("keeps a host's tree to the host", () => {
    const { project, host, at } = openProject({ "a.ts": "1" });
    const tree = host.parse(at("a.ts"), "1") as Source;
    const source = project.adopt(at("a.ts"), "1", tree) as Source;
    expect(source.program).toBe(tree.program);
    expect(project.adopt(at("a.ts"), "1", tree)).toBe(source);
    expect(project.load(at("a.ts"))).not.toBe(source);
  });

  test("lets old trees go", () => {
    const { project, at } = openProject({});
    const text = `//${"x".repeat(500_000)}`;
    const first = project.adopt(at("first.ts"), text);
    for (let index = 0; index < 20; index++) project.adopt(at(`${index}.ts`), text);
    expect(project.adopt(at("first.ts"), text) === first).toBe(false);
  });

  test("reads again only what changed", async () => {
    const { project, at, reaches, reads } = openProject({
      "main.ts": 'import a from "./a"; import b from "./b";',
      "a.ts": "",
      "b.ts": "",
    });
    await settle();
    expect(reaches("main.ts")).toBe(false);
    writeFileSync(at("b.ts"), TELLING);
    reads.length = 0;
    project.invalidate();
    expect(reaches("main.ts")).toBe(true);
    expect(new Set(reads)).toEqual(new Set(["b.ts"]));
  });

  test("takes no notice of unrelated files above the project", async () => {
    const { host, root, resolve } = openProject({ "app/package.json": {}, "app/a.ts": "" }, new Map());
    await settle();
    expect([resolve("zod", "app/main.ts"), resolve("./a", "app/main.ts")]).toEqual(["package zod", "app/a.ts"]);
    writeFiles(root, { "notes.json": "" });
    expect(host.refresh()).toBe(false);
    writeFiles(root, { "tsconfig.json": "{}" });
    expect(host.refresh()).toBe(true);
  });
});

describe.each(["one path", "everything"])("invalidating %s", (scope) => {
  test("shows files that appear, change and vanish", async () => {
    const { project, root, at, reaches, resolve } = openProject({ "main.ts": 'import { tool } from "./lib/tools";' });
    async function change(file: string, text?: string) {
      if (text === undefined) rmSync(at(file));
      else writeFiles(root, { [file]: text });
      await settle();
      project.invalidate(scope === "one path" ? at(file) : undefined);
      return [resolve("./lib/tools"), reaches("main.ts")];
    }
    expect(await change("other.ts", "")).toEqual(["missing", false]);
    expect(await change("lib/tools/index.js", TELLING)).toEqual(["lib/tools/index.js", true]);
    expect(await change("lib/tools.ts", "")).toEqual(["lib/tools.ts", false]);
    expect(await change("lib/tools.ts", TELLING)).toEqual(["lib/tools.ts", true]);
    expect(await change("lib/tools.ts")).toEqual(["lib/tools/index.js", true]);
    expect(await change("lib/tools/index.js")).toEqual(["missing", false]);
  });

  test("shows changed settings", async () => {
    const { project, root, at, resolve } = openProject({ "a.ts": "", "b.ts": "" });
    for (const [file, range, isNew] of [
      ["a.ts", "^4", false],
      ["b.ts", "^5", true],
      ["a.ts", "^4", false],
    ] as const) {
      const settings = {
        "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { lib: [file] } } }),
        "package.json": JSON.stringify({ dependencies: { ai: range } }),
      };
      writeFiles(root, settings);
      await settle();
      for (const name in settings) project.invalidate(scope === "one path" ? at(name) : undefined);
      expect([resolve("lib"), project.versionsOf("ai", at("a.ts")).atLeast("5.0.0")]).toEqual([file, isNew]);
    }
  });

  test("lets unsaved buffers win", () => {
    const buffers = new Map<string, string>();
    const { project, at, reaches } = openProject(
      { "main.ts": 'import a from "./a"; import b from "./new.js";', "a.ts": "" },
      buffers,
    );
    function edit(file: string, text?: string) {
      if (text === undefined) buffers.delete(file);
      else buffers.set(file, text);
      project.invalidate(scope === "one path" ? at(file) : undefined);
      return reaches("main.ts");
    }
    expect([edit("a.ts", "1"), edit("a.ts", TELLING), edit("a.ts")]).toEqual([false, true, false]);
    expect([edit("new.ts", TELLING), edit("new.ts")]).toEqual([true, false]);
  });
});
