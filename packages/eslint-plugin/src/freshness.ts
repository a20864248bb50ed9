// The engine caches files, and ESLint never says that one has changed or that a new run has begun. Checking every
// import of every file against the disk would cost more than all the rest, so runs are told apart by their signs.
import { performance } from "node:perf_hooks";
import {
  createLinter,
  createNodeHost,
  type Linter,
  type LintOptions,
  type LintResult,
  readableText,
} from "@tool-use/core";

/** Within a run the process waits only for file reads. An editor or a watcher waits for a person. */
const IDLE_BETWEEN_RUNS_MS = 25;

const host = createNodeHost();
let shared: Linter | undefined;
let previous = { path: "", text: "", idleTime: 0 };
const visited = new Set<string>();

function linter(): Linter {
  return (shared ??= createLinter(host));
}

/** The linter, which will check all that it has cached before using it again. */
export function freshLinter(): Linter {
  visited.clear();
  linter().invalidate();
  return linter();
}

/** The text test, on a file that ESLint begins. */
export function mayHoldTools(path: string, text: string): boolean {
  const { idleTime } = performance.nodeTiming;
  const isFixPass = path === previous.path && text !== previous.text;
  if (idleTime - previous.idleTime > IDLE_BETWEEN_RUNS_MS || (visited.has(path) && !isFixPass)) freshLinter();
  visited.add(path);
  previous = { path, text, idleTime };
  try {
    return linter().project.reaches(path, text);
  } catch {
    // Linting never throws, and says what went wrong.
    return true;
  }
}

/** Lints, and does so again if a file that the result rests on is no longer what the disk holds. */
export function lintFresh(path: string, options: LintOptions): LintResult {
  const result = linter().lint(path, options);
  if (!result.analysis) return result;
  const { configPath } = linter().settingsFor(path);
  const used = [...result.analysis.dependencies, ...(configPath ? [configPath] : [])];
  return used.some(hasChanged) ? freshLinter().lint(path, options) : result;
}

function hasChanged(path: string): boolean {
  return readableText(host.read(path).content) !== linter().project.read(path);
}
