import { parentPort } from "node:worker_threads";
import { createLinter } from "@tool-use/core";
import { checkBatches, type Job } from "./check/batches.ts";

const linter = createLinter();

parentPort?.once("message", (job: Job) => {
  for (const batch of checkBatches(linter, job)) parentPort?.postMessage(batch);
});
