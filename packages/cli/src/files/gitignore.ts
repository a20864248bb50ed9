import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { ancestorsOf } from "@tool-use/core";
import type { Ignore } from "ignore";
import { isWithin } from "./paths.ts";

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
  return [{ folder: join(folder, sep), patterns: noPatterns().add(text) }];
}

function noPatterns(): Ignore {
  return (require("ignore") as typeof import("ignore"))({ ignorecase: false, allowRelativePaths: true });
}

/** For a folder that is entered. Where a deeper file let it back in, the one that shut it out would still hide all in it. */
export function entering(gitignores: readonly Gitignore[], path: string): Gitignore[] {
  return gitignores.map((gitignore) => {
    if (!isIgnored([gitignore], path)) return gitignore;
    const { folder, patterns } = gitignore;
    const glob = path
      .slice(folder.length)
      .replaceAll(sep, "/")
      .replace(/[\\*?[]/g, "\\$&");
    return { folder, patterns: noPatterns().add(patterns).add(`!/${glob}`) };
  });
}

/** Those of the folders above `folder`, from the project's root down. */
export function gitignoresAbove(folder: string, read: Read): Gitignore[] {
  const way = ancestorsOf(folder);
  return way
    .slice(1, way.indexOf(projectRootOf(folder)) + 1)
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
function projectRootOf(folder: string): string {
  const way = ancestorsOf(folder);
  const nearestWith = (name: string): string | undefined => way.find((above) => existsSync(join(above, name)));
  const start = isWithin(process.cwd(), folder) ? process.cwd() : folder;
  const pack = nearestWith("package.json");
  return nearestWith(".git") ?? (pack !== undefined && isWithin(pack, start) ? pack : start);
}
