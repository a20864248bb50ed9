import { type Node, parseSync } from "oxc-parser";
import { walk } from "../../packages/core/src/modules/walk.ts";

export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);

/** Every node of a script, with its parent. */
export function nodesIn(file: string, text: string): { node: Node; parent: Node | undefined }[] {
  const nodes: ReturnType<typeof nodesIn> = [];
  walk(parseSync(file, text).program, (node, parent) => void nodes.push({ node, parent }));
  return nodes;
}

export function spliced(text: string, { start, end }: { start: number; end: number }, put: string): string {
  return text.slice(0, start) + put + text.slice(end);
}
