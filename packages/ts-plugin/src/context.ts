import type { Editor, Range } from "@tool-use/core";
import type ts from "typescript";

/** The editor's own copy. This package never imports one. */
export type TypeScript = typeof ts;

export interface Context {
  readonly typescript: TypeScript;
  /** The service as it was before this plugin. */
  readonly service: ts.LanguageService;
  readonly editor: () => Editor;
  readonly showsFindings: () => boolean;
}

export function spanOf([start, end]: Range): ts.TextSpan {
  return { start, length: end - start };
}

export function sourceFileOf({ service }: Context, path: string): ts.SourceFile | undefined {
  return service.getProgram()?.getSourceFile(path);
}
