import { parentPort, workerData } from "node:worker_threads";
import { createLinter } from "@tool-use/core";
import { attempt, type Job, type Task } from "./check/job.ts";

const linter = createLinter();

parentPort?.on("message", (task: Task) => {
  const outcome = attempt(linter, workerData as Job, task);
  if (outcome) parentPort?.postMessage(outcome);
});
