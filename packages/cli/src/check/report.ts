import type { Change, Inventory, Preset, Range, Severity } from "@tool-use/core";

/** Lines and columns count from 1, and the end is exclusive, as in ESLint. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** A place that explains a problem. */
export interface Step extends Span {
  readonly path: string;
  readonly message: string;
}

export interface Problem extends Span {
  /** `undefined` when it is no rule's finding: the file, or a part of it, could not be checked. */
  readonly ruleId?: string;
  readonly messageId?: string;
  readonly severity: Severity;
  readonly message: string;
  readonly range: Range;
  readonly related: readonly Step[];
  readonly fix?: Change;
  readonly suggestions: readonly Change[];
}

/** All that the command keeps of one file: plain data, so that it can leave a worker and holds no syntax tree. */
export interface FileReport {
  readonly path: string;
  /** Kept only while there is a problem to show in it, or once it is fixed. */
  readonly text?: string;
  readonly problems: readonly Problem[];
  /** Set when the file was analysed. */
  readonly inventory?: Inventory;
  /** The model that its requests were judged against in place of their own. */
  readonly targetModel?: string;
  /** How many problems `--fix` removed from it. */
  readonly fixed?: number;
}

export interface Target {
  readonly path: string;
  /** Named on the command line, not met in a folder: it is always parsed, and every failure is shown. */
  readonly named: boolean;
  /** In a folder that was asked for although the configuration ignores it. */
  readonly unignored?: boolean;
  /** For text that is in no file. */
  readonly text?: string;
}

export interface CheckOptions {
  readonly preset?: Preset;
  readonly targetModel?: string;
  /** Run no rule: only the inventory is wanted. */
  readonly listOnly?: boolean;
}

export function countOf(problems: readonly Problem[], severity: Severity): number {
  return problems.filter((problem) => problem.severity === severity).length;
}

export function problemsOf(reports: readonly FileReport[]): Problem[] {
  return reports.flatMap((report) => report.problems);
}

/** A problem of a whole file. */
export function fileProblem(severity: Severity, message: string): Problem {
  return {
    severity,
    message,
    range: [0, 0],
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    related: [],
    suggestions: [],
  };
}
