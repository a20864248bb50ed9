import type { Linter } from "@tool-use/core";
import { UsageError } from "../usage-error.ts";
import { checkFile } from "./check-file.ts";
import type { CheckOptions, FileReport, Target } from "./report.ts";

/** What all threads of a run share. */
export interface Job {
  readonly options: CheckOptions;
  /** In shared memory: for each target, whether a thread has taken it. */
  readonly taken: Uint8Array;
}

export interface Task {
  /** The target's place among all of the run. */
  readonly index: number;
  readonly target: Target;
}

export interface Outcome {
  readonly index: number;
  readonly report?: FileReport;
  /** The message of a bad configuration. The class of an error does not cross threads. */
  readonly refusal?: string;
}

/** Nothing if another thread has taken the task. */
export function attempt(linter: Linter, { options, taken }: Job, { index, target }: Task): Outcome | undefined {
  if (Atomics.exchange(taken, index, 1) === 1) return undefined;
  try {
    return { index, report: checkFile(linter, target, options) };
  } catch (error) {
    if (error instanceof UsageError) return { index, refusal: error.message };
    throw error;
  }
}
