import { type Site, stringOf } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import { termOf } from "../../evaluator/ref.ts";
import type { Platform } from "../../models/types.ts";
import { type Edit, keep, remove, renameKey, setProperty, setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import { type Choice, isForced, PARALLEL } from "../../records/request.ts";
import type { Sdk, ToolSet } from "../../records/tool.ts";
import { stepsAround } from "../../records/trail.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { readChoice, readThinking } from "./choice.ts";
import { readMessagesTool, type ToolReading } from "./tool.ts";

/** Where a request in the Messages API's own shape goes. */
export interface Endpoint extends Pick<ToolReading, "trimsRunnable"> {
  readonly sdk: Sdk;
  /** Empty behind a third party's or an unknown base URL. */
  readonly platforms: readonly Platform[];
  /** The model, when the body doesn't hold it. */
  readonly model?: Ref;
  /** The endpoint is known to serve other makers' models too, so an unknown model may be any. */
  readonly servesOthers?: boolean;
}

const MESSAGE_DEPTH = 6;

/** The value behind `JSON.stringify(value)`. */
export function bodyOf(text: Ref, context: Context): Ref | undefined {
  const term = termOf(text);
  return term.kind === "unknown" && term.serialises ? context.ref(term.serialises, text.at) : undefined;
}

/** Whether any file that the site comes through holds a match. */
function filesMention(pattern: RegExp, site: Site): boolean {
  const texts = new Set(stepsAround(site).map(({ source }) => source.text));
  return [...texts].some((text) => pattern.test(text));
}

function gainsTools(body: Ref, tools: ToolSet): boolean {
  const keys = ["mcp_servers", "thread"];
  if (keys.some((key) => body.get(key).kind !== "absent")) return true;
  if (tools.tools.some(({ type }) => stringOf(type) === "mcp_toolset")) return true;
  const messages = body.get("messages");
  const sites = [messages, body.get("betas"), ...messages.members().map(({ ref }) => ref)].map(({ at }) => at);
  return sites.some((site) => filesMention(/tool[_-]addition|inline-tools|tool-changes/, site));
}

function editsToMove(flag: Site, choice: Choice | undefined, tools: ToolSet): Edit[] | undefined {
  if (choice) {
    const takesIt = ["auto", "any", "tool"].includes(choice.kind) && !choice.disableParallel;
    return takesIt ? [remove(flag), setProperty(choice.at, PARALLEL, keep(flag))] : undefined;
  }
  // With tools, no choice means `auto`.
  if (tools.tools.length === 0) return undefined;
  return [renameKey(flag, "tool_choice"), setValue(flag, { type: "auto", [PARALLEL]: keep(flag) })];
}

function misplacedParallel(body: Ref, choice: Choice | undefined, tools: ToolSet): Mishap[] {
  const flag = body.get(PARALLEL);
  if (flag.kind !== "primitive") return [];
  return [
    {
      topic: "choice",
      at: flag.at,
      onKey: true,
      problem: `\`${PARALLEL}\` is not a key of the request.`,
      outcome: "The request will be rejected.",
      remedy: "Move it into `tool_choice`.",
      fix: editsToMove(flag.at, choice, tools),
    },
  ];
}

/** A request in the Messages API's own shape. Call it inside `context.request`. */
export function readMessagesRequest(body: Ref, endpoint: Endpoint, context: Context): RequestDraft {
  const { sdk, platforms, servesOthers, trimsRunnable } = endpoint;
  const id = endpoint.model ?? body.get("model");
  const model = context.model(id, platforms);
  // A Foundry deployment can have any name.
  const isClaude = id.string !== undefined && (context.models.isClaude(id.string) || platforms.join() === "foundry");
  const reachesClaude = id.string === undefined ? !servesOthers : isClaude;
  const choice = readChoice(body.get("tool_choice"));
  const thinking = readThinking(body.get("thinking"));
  const reading = { sdk, receiver: reachesClaude ? "messages" : "unknown", isSent: true, trimsRunnable } as const;
  const tools = context.tools(body.get("tools"), (entry) => readMessagesTool(entry, reading));
  const mishaps = misplacedParallel(body, choice, tools);

  return context.glance(() => {
    // Prompts are often built by much other code, which is followed only where a rule can use the result.
    const readsPrompts =
      isForced(choice) ||
      filesMention(/cache_control/, body.at) ||
      tools.tools.some(({ cacheControl }) => cacheControl);
    const prompt = (key: string): RequestDraft["system"] =>
      readsPrompts
        ? body.get(key).data(MESSAGE_DEPTH)
        : { kind: "unknown", gap: { reason: "is not read", place: body.value }, at: body.at };
    const format = body.get("output_config").get("format");
    return {
      sdk,
      dialect: "messages",
      at: body.at,
      reachesClaude,
      model,
      tools,
      gainsTools: choice !== undefined && gainsTools(body, tools),
      choice,
      thinking,
      maxTokens: choice && body.get("max_tokens").data(0),
      system: prompt("system"),
      messages: prompt("messages"),
      cacheControl: body.get("cache_control").data(1),
      outputSchema: format.get("schema").data(),
      mishaps,
    };
  });
}

/** Records one request, or each of a batch. */
export function recordMessages(
  body: () => Ref | undefined,
  endpoint: () => Endpoint | undefined,
  context: Context,
  isBatch = false,
): void {
  const record = (read: () => Ref | undefined): void =>
    context.request(() => {
      const target = endpoint();
      const params = target && read();
      return params && readMessagesRequest(params, target, context);
    });
  if (!isBatch) return record(body);
  for (const { ref } of body()?.get("requests").members() ?? []) record(() => ref.get("params"));
}
