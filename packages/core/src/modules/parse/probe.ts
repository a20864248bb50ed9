import type { ParserOptions } from "oxc-parser";
import { childProcess, oxcParserPath } from "../libraries.ts";
import { MAX_NESTING, pastLimit, tooDeep } from "../limits.ts";
import type { SourceFailure } from "../source.ts";

/** One level of code, such as `{ a: … }` or `() => { … }`, is up to four nodes. */
const MAX_TREE_DEPTH = 4 * MAX_NESTING;
/** Less than any host has to spare, so what parses here parses there. */
const STACK_MB = 2;
const TIMEOUT_SECONDS = 20;

const TRIAL = `
  const { parser, path, code, attempts } = require("node:worker_threads").workerData;
  let level = attempts.map((options) => require(parser).parseSync(path, code, options).program);
  let depth = 0;
  for (; level.length > 0; depth++) {
    const next = [];
    for (const node of level) {
      for (const child of Object.values(node).flat()) if (child?.type) next.push(child);
    }
    level = next;
  }
  require("node:fs").writeSync(1, String(depth));`;

const LAUNCHER = `
  const workerData = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const resourceLimits = { stackSizeMb: ${STACK_MB} };
  new (require("node:worker_threads").Worker)(process.argv[1], { eval: true, workerData, resourceLimits });`;

/**
 * Parses the code once in a process that may die. That takes a tenth of a second, so it is only for the rare file
 * that `isSurelyShallow` can't clear. Returns why the host must not parse it, if so.
 */
export function probe(path: string, code: string, attempts: readonly ParserOptions[]): SourceFailure | undefined {
  const { stdout, error } = childProcess().spawnSync(process.execPath, ["-e", LAUNCHER, TRIAL], {
    input: JSON.stringify({ parser: oxcParserPath(), path, code, attempts }),
    encoding: "utf8",
    env: { ...process.env, ELECTRON_RUN_AS_NODE: "1", NODE_OPTIONS: "" },
    timeout: TIMEOUT_SECONDS * 1000,
    killSignal: "SIGKILL",
    windowsHide: true,
  });
  if (error) return pastLimit(path, `The file may be nested too deeply, and a trial parse failed: ${error.message}.`);
  return stdout !== "" && Number(stdout) <= MAX_TREE_DEPTH ? undefined : tooDeep(path);
}
