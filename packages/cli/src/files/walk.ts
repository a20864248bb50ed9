import { readdirSync, realpathSync, statSync, type Dirent } from "node:fs";
import { join, sep } from "node:path";
import { isLintable } from "./file-kinds.ts";
import { entering, gitignoresAbove, isIgnored, readGitignore, type Gitignore } from "./gitignore.ts";

const SKIPPED_FOLDERS = new Set(["node_modules", ".git"]);

export interface Visitor {
  readonly read: (path: string) => string | undefined;
  file(path: string): void;
  unreadable(folder: string, error: NodeJS.ErrnoException): void;
}

/** A path that only a pattern for the whole folder matches. */
export function anyFileIn(folder: string): string {
  return join(folder, "<any>");
}

/** Visits the files to lint below a folder. A link to a folder is not followed, so no walk loops or leaves the tree. */
export function walk(root: string, visitor: Visitor): void {
  // The folder was asked for, so a `.gitignore` that hides all of it has no say.
  const above = gitignoresAbove(root, visitor.read).filter((gitignore) => !isIgnored([gitignore], anyFileIn(root)));
  const pending: [string, readonly Gitignore[]][] = [[join(root, sep), above]];

  for (let next; (next = pending.pop());) {
    const [folder, inherited] = next;
    const entries = entriesOf(folder, visitor);
    const hasOwn = entries.some(({ name }) => name === ".gitignore");
    const gitignores = hasOwn ? [...inherited, ...readGitignore(folder, visitor.read)] : inherited;

    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.isDirectory()) {
        const below = path + sep;
        if (SKIPPED_FOLDERS.has(entry.name) || isIgnored(gitignores, below)) continue;
        pending.push([below, entering(gitignores, below)]);
      } else if (isLintable(entry.name) && !isIgnored(gitignores, path)) {
        const file = entry.isFile() ? path : linkedFile(path);
        if (file) visitor.file(file);
      }
    }
  }
}

function entriesOf(folder: string, visitor: Visitor): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.code !== "ENOENT") visitor.unreadable(folder, failure);
    return [];
  }
}

/** Nothing for a pipe, a socket, or a link that dangles or loops. */
function linkedFile(path: string): string | undefined {
  try {
    const real = realpathSync.native(path);
    return statSync(real).isFile() && isLintable(real) ? real : undefined;
  } catch {
    return undefined;
  }
}
