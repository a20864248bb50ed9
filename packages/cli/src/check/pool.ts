import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Linter } from "@tool-use/core";
import { createProgress } from "../output/progress.ts";
import { UsageError } from "../usage-error.ts";
import { blankReport } from "./check-file.ts";
import { attempt, type Job, type Outcome, type Task } from "./job.ts";
import type { CheckOptions, FileReport, Target } from "./report.ts";

/** A worker must load and warm up its own engine, which pays only with this many files to test, or to analyse. */
const FILES_PER_WORKER = 2_000;
const ANALYSES_PER_WORKER = 300;
/** Each thread has its own caches, so memory grows with their number. */
const MAX_THREADS = 4;
/** No less than the main thread has, so that what parses there parses in a worker. */
const STACK_MB = 16;

/**
 * The reports in the targets' order, whichever thread made them.
 *
 * The text test follows imports all over the tree, so threads that shared it would each read most of the files.
 * The main thread runs it alone, offers each file that passes to the workers, and joins them when it is through.
 */
export async function checkAll(
  linter: Linter,
  targets: readonly Target[],
  options: CheckOptions,
  threads?: number,
): Promise<FileReport[]> {
  const job: Job = { options, taken: new Uint8Array(new SharedArrayBuffer(targets.length)) };
  // V8's compiler and collector keep one core busy by themselves.
  const mostThreads = Math.min(availableParallelism() - 1, MAX_THREADS);
  const progress = createProgress(targets.length);
  const workers: Worker[] = [];
  const offered: Task[] = [];
  const outcomes: Outcome[] = [];
  // Workers are heard only once this thread waits for them.
  let allIn = { resolve(): void {}, reject(_error: unknown): void {} };

  function collect(outcome: Outcome | undefined): void {
    if (outcome && outcomes.push(outcome) === targets.length) allIn.resolve();
    progress.show(() => job.taken.reduce((sum, flag) => sum + flag, 0));
  }

  function offer(task: Task): void {
    // V8 lets a heap grow to four times what is live, and a long run makes enough garbage to get there.
    if (offered.push(task) === ANALYSES_PER_WORKER) setFlagsFromString("--heap-growing-percent=30");
    for (const worker of workers) worker.postMessage(task);
    const worthwhile = 1 + Math.floor(targets.length / FILES_PER_WORKER + offered.length / ANALYSES_PER_WORKER);
    while (1 + workers.length < (threads ?? Math.min(mostThreads, worthwhile))) {
      const worker = new Worker(new URL("./worker.js", import.meta.url), {
        workerData: job,
        resourceLimits: { stackSizeMb: STACK_MB },
      });
      workers.push(worker.on("message", collect).on("error", (error) => allIn.reject(error)));
      for (const earlier of offered) worker.postMessage(earlier);
    }
  }

  try {
    targets.forEach((target, index) => {
      if (!target.named && linter.isBlank(target.path)) {
        job.taken[index] = 1;
        collect({ index, report: blankReport(target.path) });
      } else if (!target.named && !target.unignored && linter.settingsFor(target.path).ignored) {
        collect(attempt(linter, job, { index, target }));
      } else offer({ index, target });
    });
    // From the other end than the workers, as neighbours import the same modules.
    for (const task of offered.toReversed()) collect(attempt(linter, job, task));
    if (outcomes.length < targets.length) await new Promise<void>((resolve, reject) => (allIn = { resolve, reject }));
  } finally {
    progress.clear();
    for (const worker of workers) void worker.terminate();
  }

  outcomes.sort((a, b) => a.index - b.index);
  const refusal = outcomes.find((outcome) => outcome.refusal)?.refusal;
  if (refusal) throw new UsageError(refusal);
  return outcomes.flatMap(({ report }) => report ?? []);
}
