// Preloaded into a server, with --expose-gc: on SIGUSR2, writes the bytes that a full collection leaves to a file.
const { renameSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

process.on("SIGUSR2", () => {
  globalThis.gc();
  // Not `external`: the parser reserves gigabytes of address space there, which it never touches.
  const { heapUsed } = process.memoryUsage();
  const file = join(process.env.BENCH_HEAP_FOLDER, String(process.pid));
  writeFileSync(`${file}.part`, String(heapUsed));
  renameSync(`${file}.part`, file);
});
