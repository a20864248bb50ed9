import { realpathSync } from "node:fs";
import { resolve } from "node:path";

/** The text of each open file, by the path that the editor knows it by. */
export type OpenFiles = () => Iterable<readonly [path: string, text: string]>;

/** The open files by their real paths, which are the ones that imports resolve to. */
export interface Buffers {
  readonly textOf: (realPath: string) => string | undefined;
  realPathOf(editorPath: string): string;
  editorPathOf(realPath: string): string;
  /** Looks at the open files again, and gives the real paths of those that were opened, changed or closed. */
  sync(): string[];
}

export function createBuffers(openFiles: OpenFiles): Buffers {
  let buffers = new Map<string, { readonly editorPath: string; readonly text: string }>();
  let realPaths = new Map<string, string>();

  function realPathOf(editorPath: string): string {
    try {
      return realPaths.get(editorPath) ?? realpathSync.native(editorPath);
    } catch {
      // It has not been saved yet.
      return resolve(editorPath);
    }
  }

  return {
    realPathOf,
    textOf: (path) => buffers.get(path)?.text,
    editorPathOf: (path) => buffers.get(path)?.editorPath ?? path,
    sync() {
      const before = buffers;
      buffers = new Map([...openFiles()].map(([editorPath, text]) => [realPathOf(editorPath), { editorPath, text }]));
      realPaths = new Map([...buffers].map(([path, { editorPath }]) => [editorPath, path]));
      const paths = new Set([...before.keys(), ...buffers.keys()]);
      return [...paths].filter((path) => before.get(path)?.text !== buffers.get(path)?.text);
    },
  };
}
