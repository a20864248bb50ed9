import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Ignore } from "ignore";
import { isWithin } from "../output/text.ts";

/** The patterns of one `.gitignore`, which hold for all below its folder. */
export interface Gitignore {
  /** With a separator at its end. */
  readonly folder: string;
  readonly patterns: Ignore;
}

type Read = (path: string) => string | undefined;

export function readGitignore(folder: string, read: Read): Gitignore[] {
  const text = read(join(folder, ".gitignore"));
  if (text === undefined) return [];
  const ignore = require("ignore") as typeof import("ignore");
  return [{ folder: join(folder, sep), patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
}

/** Those of the folders above `folder`, from the project's root down. */
export function gitignoresAbove(folder: string, read: Read): Gitignore[] {
  const way = ancestorsOf(folder);
  return way
    .slice(1, way.indexOf(projectRootOf(way)) + 1)
    .reverse()
    .flatMap((above) => readGitignore(above, read));
}

/** As in git, the deepest file that mentions a path decides. A folder's path ends in a separator. */
export function isIgnored(gitignores: readonly Gitignore[], path: string): boolean {
  for (const { folder, patterns } of gitignores.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The repository's root. Outside one, the nearest package or the current folder, whichever is further up. */
function projectRootOf(way: readonly [string, ...string[]]): string {
  const [folder] = way;
  const nearestWith = (name: string): string | undefined => way.find((above) => existsSync(join(above, name)));
  const start = isWithin(process.cwd(), folder) ? process.cwd() : folder;
  const pack = nearestWith("package.json");
  return nearestWith(".git") ?? (pack !== undefined && isWithin(pack, start) ? pack : start);
}

function ancestorsOf(folder: string): [string, ...string[]] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
