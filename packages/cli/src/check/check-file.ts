import { closeSync, existsSync, openSync, readSync } from "node:fs";
import {
  createLineIndex,
  inventoryOf,
  isData,
  kindOf,
  noticesOf,
  PLAIN_LINE_ENDS,
  type Finding,
  type LineIndex,
  type LintFailure,
  type Linter,
  type LintOptions,
  type LintResult,
  type Range,
} from "@tool-use/core";
import { UsageError } from "../usage-error.ts";
import { fileProblem, type CheckOptions, type FileReport, type Problem, type Span, type Target } from "./report.ts";

/** How much of a data file that is too large to parse is searched for a telling word. */
const SAMPLE_BYTES = 4_000_000;

type Locate = (path: string, range: Range) => Span;

export function lintOptionsOf({ preset, targetModel, listOnly }: CheckOptions): LintOptions {
  return { preset, targetModel, rules: listOnly ? new Map() : undefined };
}

/** For a file that the text test rejects. Data of some other kind is not counted as checked. */
export function blankReport(path: string): FileReport | undefined {
  return isData(path) ? undefined : { path, problems: [] };
}

/** Nothing for a file that is ignored, has vanished, or is data of some other kind. */
export function checkFile(linter: Linter, target: Target, options: CheckOptions): FileReport | undefined {
  const { path, named } = target;
  const result = linter.lint(path, {
    ...lintOptionsOf(options),
    text: target.text,
    alwaysParse: named,
    ignores: !named && !target.unignored,
  });
  const { text, findings, analysis, failure, configError, ignored } = result;
  if (configError) throw new UsageError(configError.message);
  if (ignored || (failure && !named && isSilent(linter, failure))) return undefined;
  if (!failure && !analysis) return blankReport(path);

  const locate = locator(linter, path, text);
  const problems = [
    ...findings.map((finding) => findingProblem(finding, path, locate)),
    ...unchecked(result, named, locate),
  ];
  if (!analysis) return { path, text, problems };

  const inventory = inventoryOf(analysis);
  if (!named && isData(path) && problems.length + inventory.tools.length + inventory.requests.length === 0)
    return undefined;
  return {
    path,
    text: problems.length > 0 ? text : undefined,
    problems: problems.sort((a, b) => a.range[0] - b.range[0]),
    inventory,
    targetModel: options.targetModel ?? linter.settingsFor(path).settings.targetModel,
  };
}

/** Whether a failure of a file that the walk came upon is none of our business. */
function isSilent(linter: Linter, { path, failure }: LintFailure): boolean {
  if (!existsSync(path)) return true;
  if (!isData(path) || failure === "internal") return false;
  return failure !== "limit" || !linter.project.tells(headOf(path), path);
}

function headOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(SAMPLE_BYTES);
    return bytes.toString("latin1", 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Why the file, or a part of it, was not checked. */
function unchecked(result: LintResult, named: boolean, locate: Locate): Problem[] {
  const { path, failure } = result;
  const at = (range: Range, problem: Problem): Problem => ({ ...problem, range, ...locate(path, range) });
  if (failure?.failure !== "syntax" && failure?.failure !== "unreadable") {
    return [...noticesOf(result)].map(([message, range]) => at(range, fileProblem("warn", message)));
  }
  const { message, range } = failure;
  // It may be a command with no extension, or a README that a shell pattern brought along.
  if (!kindOf(path))
    return [fileProblem("warn", `Not checked: its type is unknown, and it is not a script. ${message}`)];
  if (failure.failure === "unreadable") return [fileProblem(named ? "error" : "warn", message)];
  return [at(range, fileProblem("error", `Parsing error: ${message}`))];
}

function findingProblem({ related, ...finding }: Finding, path: string, locate: Locate): Problem {
  const steps = related.map((step) => ({ path: step.path, message: step.message, ...locate(step.path, step.range) }));
  return { ...finding, ...locate(path, finding.range), related: steps };
}

/** Indexes the lines of the linted file, and of those that its findings lead to, when first needed. */
function locator(linter: Linter, ownPath: string, ownText: string): Locate {
  const indexes = new Map<string, LineIndex>();
  return (path, range) => {
    let index = indexes.get(path);
    if (!index) {
      const text = path === ownPath ? ownText : (linter.project.read(path) ?? "");
      indexes.set(path, (index = createLineIndex(text, isData(path) ? PLAIN_LINE_ENDS : undefined)));
    }
    const end = index.positionAt(range[1]);
    return { ...index.positionAt(range[0]), endLine: end.line, endColumn: end.column };
  };
}
