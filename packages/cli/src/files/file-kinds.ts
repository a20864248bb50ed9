import { kindOf } from "@tool-use/core";

/** Type declarations hold no values. Lock files are large, name the SDKs, and hold no tools. */
const NEVER_TELLING = /\.d\.[cm]?ts$|(?:^|[\\/])(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/;

/** Whether a walk picks this file up. */
export function isLintable(path: string): boolean {
  return kindOf(path) !== undefined && !NEVER_TELLING.test(path);
}

/** The extension for text that came with no name, by how its first line of content opens. */
export function extensionFor(text: string): string {
  const comment = /\s*(?:\/\/.*|\/\*[^]*?\*\/|#.*)/y;
  let start = 0;
  while (comment.test(text)) start = comment.lastIndex;
  const content = text.slice(start).trimStart();
  if (/^[[{]/.test(content)) return ".json";
  if (/^(?:---|%YAML|-\s|(?:[\w$.-]+|"[^"\n]*"|'[^'\n]*'):\s)/.test(content)) return ".yaml";
  // A closing tag is JSX. Without one, `<T>` is more likely a type.
  return /<\/[\w.]*>|\/>/.test(content) ? ".tsx" : ".ts";
}
