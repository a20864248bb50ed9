import type { Node } from "oxc-parser";
import { originOf, stringOf, type Trail } from "../evaluator/data.ts";
import type { Tool } from "../records/tool.ts";
import { stepsOf } from "../records/trail.ts";
import { append } from "../text/multimap.ts";
import { type SeenTool, Standing } from "./survey.ts";

function fieldTrails({ name, description, schema }: Tool): Trail[] {
  return [name, description, schema].flatMap((field) => field?.at.trail ?? []);
}

/** The name without what a clean-up would change. */
function stemOf({ name }: Tool): string | undefined {
  return stringOf(name)
    ?.replace(/[^a-z0-9]/gi, "")
    .toLowerCase();
}

/** Leaves out the definitions that the file goes on to send or to turn into other tools: what is sent is judged. */
export function withoutSuperseded(seen: readonly SeenTool[]): SeenTool[] {
  const bestByObject = new Map<Trail, Standing>();
  const bestByStem = new Map<string | undefined, Standing>();
  const byLiteral = new Map<Node, Map<string | undefined, SeenTool[]>>();
  const copied = new Set<Trail>();
  const raise = <Key>(best: Map<Key, Standing>, key: Key, standing: Standing): unknown =>
    standing > (best.get(key) ?? -1) && best.set(key, standing);

  for (const entry of seen) {
    const { tool, standing } = entry;
    const origin = originOf(tool.at.trail);
    raise(bestByObject, origin, standing);
    raise(bestByStem, stemOf(tool), standing);
    const twins = byLiteral.get(origin.node) ?? new Map<string | undefined, SeenTool[]>();
    byLiteral.set(origin.node, twins);
    append(twins, stringOf(tool.description), entry);
    for (const trail of fieldTrails(tool)) for (const step of stepsOf(trail).slice(1)) copied.add(step);
  }

  return seen.filter(({ tool, standing }) => {
    if (standing === Standing.sent) return true;
    const origin = originOf(tool.at.trail);
    const stem = stemOf(tool);
    if (bestByObject.get(origin)! > standing || fieldTrails(tool).some((trail) => copied.has(trail))) return false;
    if (stem !== undefined) return standing !== Standing.shaped || bestByStem.get(stem) === standing;
    // A factory's tool as any caller might make it says nothing that its real tools don't.
    const twins = byLiteral.get(origin.node)!;
    const description = stringOf(tool.description);
    const isNamed = (other: SeenTool): boolean => stemOf(other.tool) !== undefined;
    return description === undefined
      ? twins.size === 1 && !twins.get(undefined)!.some(isNamed)
      : !twins.get(description)!.some(isNamed);
  });
}
