export type { Completion } from "./completion.ts";
export { type Action, createEditor, type Editor, type EditorHost } from "./editor.ts";
export type { Problem } from "./problems.ts";
export { FIX_ALL_TITLE } from "./quick-fixes.ts";
export { objectionTo, renamed, suffixOf } from "./rename.ts";
