import type { Change, TextEdit } from "../findings/finding.ts";
import type { LintResult } from "../linter.ts";
import type { Range } from "../modules/source.ts";
import { createBuffers, type OpenFiles } from "./buffers.ts";
import { type Completion, completionAt } from "./completion.ts";
import { type Definition, definitionAt } from "./definition.ts";
import { keepFresh } from "./freshness.ts";
import { type Hover, hoverAt } from "./hover.ts";
import { type Problem, problemOf, problemsOf } from "./problems.ts";
import { fixAllEdits, type QuickFix, quickFixesAt } from "./quick-fixes.ts";
import { type Mention, mentionsOf, renameTargetAt } from "./rename.ts";
import type { Location } from "./tool-names.ts";
import { createWorkspace } from "./workspace.ts";

export interface EditorHost {
  readonly openFiles: OpenFiles;
  /** A file that is not open has changed, so any open file's problems may have. */
  readonly onDiskChange: () => void;
}

export interface Action extends Change {
  readonly kind: QuickFix["kind"];
  readonly problem: Problem;
}

export interface Rename {
  readonly name: string;
  /** The name under the cursor. */
  readonly range: Range;
  readonly mentions: readonly Mention[];
}

/**
 * Every editor feature, for the tsserver plugin and the language server. Paths and offsets are the editor's own:
 * links are not resolved, and a byte order mark counts if the open file's text has one.
 */
export interface Editor {
  problems(path: string): Problem[];
  actions(path: string, range: Range): Action[];
  fixAll(path: string): TextEdit[];
  hover(path: string, offset: number): Hover | undefined;
  completion(path: string, offset: number): Completion | undefined;
  definition(path: string, offset: number): Definition | undefined;
  /** `otherFiles` are searched for uses of the name, and asked for only when the cursor is on one. */
  rename(path: string, offset: number, otherFiles: () => Iterable<string>): Rename | undefined;
  /** The text in which a file's offsets count. */
  textOf(path: string): string;
  /** Looks at the disk now, where the editor knows of a change. */
  checkDisk(): void;
  dispose(): void;
}

interface File {
  readonly result: LintResult;
  /** From the editor's offsets to the engine's. */
  readonly inward: (offset: number) => number;
  /** From the engine's range to the editor's. */
  readonly outward: <Item extends { readonly range: Range }>(item: Item) => Item;
}

export function createEditor({ openFiles, onDiskChange }: EditorHost): Editor {
  const buffers = createBuffers(openFiles);
  const workspace = createWorkspace(buffers);
  const freshness = keepFresh(workspace, onDiskChange);
  const { linter } = workspace;

  const bomLength = (path: string): number => Number(buffers.textOf(path)?.startsWith("\uFEFF") ?? false);

  function shifted<Item extends { readonly range: Range }>(path: string, item: Item): Item {
    const shift = bomLength(path);
    return { ...item, range: [item.range[0] + shift, item.range[1] + shift] };
  }

  function located<Item extends Location>(item: Item): Item {
    return { ...shifted(item.path, item), path: buffers.editorPathOf(item.path) };
  }

  function fileAt(editorPath: string): File {
    freshness.ensure();
    const path = buffers.realPathOf(editorPath);
    return {
      result: workspace.resultOf(path),
      inward: (offset) => Math.max(0, offset - bomLength(path)),
      outward: (item) => shifted(path, item),
    };
  }

  function shown(problem: Problem, { outward }: File): Problem {
    return { ...outward(problem), related: problem.related.map(located) };
  }

  return {
    problems(path) {
      const file = fileAt(path);
      return problemsOf(file.result).map((problem) => shown(problem, file));
    },
    actions(path, [start, end]) {
      const file = fileAt(path);
      return quickFixesAt(file.result, [file.inward(start), file.inward(end)]).map(({ finding, edits, ...fix }) => {
        return { ...fix, edits: edits.map(file.outward), problem: shown(problemOf(finding), file) };
      });
    },
    fixAll(path) {
      const { result, outward } = fileAt(path);
      return fixAllEdits(linter, result).map(outward);
    },
    hover(path, offset) {
      const { result, inward, outward } = fileAt(path);
      const hover = hoverAt(linter, result, inward(offset));
      return hover && outward(hover);
    },
    completion(path, offset) {
      const { result, inward, outward } = fileAt(path);
      const completion = completionAt(linter, result, inward(offset));
      return completion && outward(completion);
    },
    definition(path, offset) {
      const { result, inward, outward } = fileAt(path);
      const definition = definitionAt(result, inward(offset));
      return definition && { ...outward(definition), targets: definition.targets.map(located) };
    },
    rename(path, offset, otherFiles) {
      const { result, inward, outward } = fileAt(path);
      const target = renameTargetAt(result, inward(offset));
      if (!target) return undefined;
      const paths = [path, ...otherFiles()].map((file) => buffers.realPathOf(file));
      const mentions = mentionsOf(workspace, target, paths)?.map(located);
      return mentions && outward({ name: target.name, range: target.range, mentions });
    },
    textOf(editorPath) {
      const path = buffers.realPathOf(editorPath);
      return buffers.textOf(path) ?? linter.project.read(path) ?? "";
    },
    checkDisk() {
      if (workspace.syncDisk()) onDiskChange();
    },
    dispose: () => freshness.stop(),
  };
}
