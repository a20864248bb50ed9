import { transformSync } from "esbuild";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { pairsOf } from "./support/fixtures.ts";
import { lintFiles } from "./support/project.ts";

const tsc = (target) => (text, fileName) =>
  ts.transpileModule(text, { fileName, compilerOptions: { target, module: ts.ModuleKind.CommonJS } }).outputText;
const esbuild = (format, target) => (text) =>
  transformSync(text, { loader: "ts", format, target, supported: { "top-level-await": true } }).code;

const COMPILERS = {
  "tsc to ES2020": tsc(ts.ScriptTarget.ES2020),
  "tsc to ES2015": tsc(ts.ScriptTarget.ES2015),
  "esbuild to CommonJS": esbuild("cjs", "esnext"),
  "esbuild to ES2016": esbuild(undefined, "es2016"),
};

const errorsIn = (files) =>
  new Set(lintFiles(files).flatMap(({ severity, ruleId }) => (severity === "error" ? ruleId : [])));

describe.each(Object.entries(COMPILERS))("the output of %s", (_name, compile) => {
  const compiled = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, text]) =>
        /\.[cm]?[jt]s$/.test(name)
          ? [name.replace(/\.[cm]?ts$/, ".js"), compile(text, name).replace(/\.ts(?=["'])/g, ".js")]
          : [name, text],
      ),
    );

  test.each(pairsOf("twins"))("has the errors of its source: $name", ({ good, bad }) => {
    expect(errorsIn(compiled(good))).toEqual(new Set());
    expect(errorsIn(compiled(bad))).toEqual(errorsIn(bad));
  });
});
