import { relative, sep } from "node:path";

/** Whether a file is ignored. A glob that matches a folder covers all in it, and the last glob that matches decides. */
export function createIgnoreTest(folder: string, globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const picomatch = require("picomatch") as typeof import("picomatch");
  const patterns = globs.map((written) => {
    const glob = written.replace(/^!?(\.?\/)?/, "").replace(/\/+$/, "");
    return {
      ignores: !written.startsWith("!"),
      matches: picomatch(glob ? [glob, `${glob}/**/*`] : "**", { dot: true }),
    };
  });
  return (path) => {
    const below = relative(folder, path).replaceAll(sep, "/");
    return patterns.findLast(({ matches }) => matches(below))?.ignores ?? false;
  };
}
