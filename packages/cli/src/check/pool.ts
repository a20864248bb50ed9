import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Linter } from "@tool-use/core";
import { createProgress } from "../output/progress.ts";
import { UsageError } from "../usage-error.ts";
import { batchCount, checkBatches, type Batch, type Job } from "./batches.ts";
import type { CheckOptions, FileReport, Target } from "./report.ts";

/** A thread must load and warm up its own engine, which pays only with this many files to share. */
const FILES_PER_THREAD = 2_000;
/** Each thread has its own caches, so memory grows with their number. */
const MAX_THREADS = 4;
/** No less than the main thread has, so that what parses there parses in a worker. */
const STACK_MB = 16;

export interface Pool {
  /** Tells how many files are known so far, so that workers start while the walk goes on. */
  readonly expect: (files: number) => void;
  /** The reports in the targets' order, whichever thread made them. */
  check(linter: Linter, targets: readonly Target[], options: CheckOptions): Promise<FileReport[]>;
}

/** The main thread is one of the `threads`. */
export function createPool(threads?: number): Pool {
  const most = Math.min(availableParallelism(), MAX_THREADS);
  const workers: Worker[] = [];
  const failures: unknown[] = [];
  const batches = new Map<number, Batch>();
  let wake = (): void => undefined;

  function expect(files: number): void {
    const wanted = threads ?? Math.min(most, 1 + Math.floor(files / FILES_PER_THREAD));
    while (workers.length + 1 < wanted) {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { resourceLimits: { stackSizeMb: STACK_MB } });
      worker.on("message", (batch: Batch) => {
        batches.set(batch.index, batch);
        wake();
      });
      worker.on("error", (error) => {
        failures.push(error);
        wake();
      });
      workers.push(worker);
    }
  }

  async function check(linter: Linter, targets: readonly Target[], options: CheckOptions): Promise<FileReport[]> {
    const job: Job = { targets, options, taken: new Int32Array(new SharedArrayBuffer(4)) };
    for (const worker of workers) worker.postMessage(job);

    const progress = createProgress();
    try {
      for (const batch of checkBatches(linter, job, (position) => progress.show(position, targets.length))) {
        batches.set(batch.index, batch);
      }
      while (batches.size < batchCount(targets)) {
        if (failures.length > 0) throw failures[0];
        await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      progress.clear();
      for (const worker of workers) void worker.terminate();
    }

    const ordered = [...batches.values()].sort((a, b) => a.index - b.index);
    const refusal = ordered.find((batch) => batch.refusal)?.refusal;
    if (refusal) throw new UsageError(refusal);
    return ordered.flatMap(({ reports }) => reports);
  }

  return { expect, check };
}
