import type { Linter } from "@tool-use/core";
import { UsageError } from "../usage-error.ts";
import { checkFile } from "./check-file.ts";
import type { CheckOptions, FileReport, Target } from "./report.ts";

/** Neighbours import one another, so a thread that takes them together reads each of them once. */
const BATCH_SIZE = 64;

export interface Job {
  readonly targets: readonly Target[];
  readonly options: CheckOptions;
  /** The number of batches taken so far, shared by all threads. */
  readonly taken: Int32Array;
}

export interface Batch {
  readonly index: number;
  readonly reports: FileReport[];
  /** The message of a bad configuration. The class of an error does not cross threads. */
  readonly refusal?: string;
}

export function batchCount(targets: readonly Target[]): number {
  return Math.ceil(targets.length / BATCH_SIZE);
}

/** Takes and checks batches until none is left. Every thread runs this on the same job. */
export function* checkBatches(linter: Linter, job: Job, onFile?: (position: number) => void): Generator<Batch> {
  const { targets, options, taken } = job;
  for (let index; (index = Atomics.add(taken, 0, 1)) < batchCount(targets);) {
    const start = index * BATCH_SIZE;
    try {
      const reports = targets.slice(start, start + BATCH_SIZE).flatMap((target, offset) => {
        onFile?.(start + offset + 1);
        return checkFile(linter, target, options) ?? [];
      });
      yield { index, reports };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      yield { index, reports: [], refusal: error.message };
    }
  }
}
