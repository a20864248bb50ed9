import type * as Momoa from "@humanwhocodes/momoa";
import type * as ChildProcess from "node:child_process";
import type * as OxcParser from "oxc-parser";
import type * as OxcResolver from "oxc-resolver";
import type * as PackageMaps from "resolve.exports";
import type * as Semver from "semver";
import type * as Glob from "tinyglobby";
import type * as Yaml from "yaml";

function once<T>(load: () => T): () => T {
  let loaded: T | undefined;
  return () => (loaded ??= load());
}

// Most runs need few of these, so each loads at its first use.
export const oxcParser = once(() => require("oxc-parser") as typeof OxcParser);
export const oxcResolver = once(() => require("oxc-resolver") as typeof OxcResolver);
export const momoa = once(() => require("@humanwhocodes/momoa") as typeof Momoa);
export const yaml = once(() => require("yaml") as typeof Yaml);
export const semver = once(() => require("semver") as typeof Semver);
export const glob = once(() => require("tinyglobby") as typeof Glob);
export const packageMaps = once(() => require("resolve.exports") as typeof PackageMaps);
export const childProcess = once(() => require("node:child_process") as typeof ChildProcess);

/** For a process of our own, which may start in any folder. */
export const oxcParserPath = once(() => require.resolve("oxc-parser"));
