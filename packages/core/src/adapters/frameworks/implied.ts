import type { Ref } from "../../evaluator/ref-types.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { Context, ToolDraft } from "../adapter.ts";
import { stringData } from "./values.ts";

type ImpliedDraft = Pick<ToolDraft, "sdk" | "receiver" | "at" | "schema"> & {
  readonly name: string | ToolDraft["name"];
};

/** The tool that an SDK makes up to get structured output, for the call that has these settings. */
export function impliedTool(settings: Ref, context: Context, build: () => ImpliedDraft): ToolSet {
  const { make } = context;
  const list = context.ref(make.array([make.object([], settings.at)], settings.at), settings.at);
  const { tools } = context.tools(list, () => {
    const { name, ...draft } = build();
    return { ...draft, name: typeof name === "string" ? stringData(name, draft.at) : name, implied: true };
  });
  return { tools };
}
