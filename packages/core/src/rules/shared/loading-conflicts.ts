import { entryOf, isValue, lacks, stringOf, type Data } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { builtinOf } from "./builtin-tools.ts";
import { recursiveRefOf } from "./schema-refs.ts";
import { entriesOf, isOpen, isPresent, itemsOf } from "./schema-walk.ts";

/** A rejected use of `defer_loading`, `cache_control`, `allowed_callers` or a toolset's settings. */
export interface LoadingConflict {
  readonly kind:
    "deferredCache" | "unknownCaller" | "recursiveCaller" | "toolsetOption" | "mixedDeferral" | "noMembers";
  readonly value: Data;
  /** The value that it conflicts with. */
  readonly other?: Data;
}

/** Any date passes: versions keep coming. */
const CODE_CALLER = /^code_execution_\d{8}$/;

export function loadingConflictsOf(tool: Tool): LoadingConflict[] {
  const { deferLoading, cacheControl, schema } = tool;
  const toolset = builtinOf(tool)?.toolset;
  if (toolset) return toolsetConflicts(tool, toolset.members);

  const conflicts: LoadingConflict[] = [];
  if (isValue(deferLoading, true) && cacheControl?.kind === "object") {
    conflicts.push({ kind: "deferredCache", value: cacheControl, other: deferLoading });
  }
  for (const value of indirectCallersOf(tool)) {
    const isCode = CODE_CALLER.test(stringOf(value) ?? "");
    const other = isCode && schema ? recursiveRefOf(schema) : undefined;
    if (other || !isCode) conflicts.push({ kind: isCode ? "recursiveCaller" : "unknownCaller", value, other });
  }
  return conflicts;
}

function indirectCallersOf({ allowedCallers }: Tool): Data[] {
  return itemsOf(allowedCallers).filter((caller) => caller.kind === "primitive" && caller.value !== "direct");
}

function toolsetConflicts(tool: Tool, memberCount: number): LoadingConflict[] {
  const options = [...(tool.strict && isValue(tool.strict, true) ? [tool.strict] : []), ...indirectCallersOf(tool)];
  const conflicts = options.map((value): LoadingConflict => ({ kind: "toolsetOption", value }));
  const configs = entryOf(tool.sent, "configs");
  if (!isPresent(configs) || isOpen(configs)) return conflicts;

  const members = [...entriesOf(configs).values()];
  if (members.filter((member) => isValue(entryOf(member, "enabled"), false)).length >= memberCount) {
    return [...conflicts, { kind: "noMembers", value: configs }];
  }
  const enabled = members.filter((member) => lacks(member, "enabled") || isValue(entryOf(member, "enabled"), true));
  const flags = enabled.map((member) => entryOf(member, "defer_loading"));
  const deferred = flags.find((flag) => isValue(flag, true));
  // A member that is left out is loaded, if it is on by default. `screenshot` is, in every toolset.
  const someLoaded = lacks(configs, "screenshot") || flags.some((flag) => isValue(flag, false));
  return deferred && someLoaded ? [...conflicts, { kind: "mixedDeferral", value: deferred }] : conflicts;
}
