import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Platform } from "../../models/types.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { type Endpoint, isAnthropicUrl, mayDivert, readMessagesTool, recordMessages } from "../messages/index.ts";
import { DIRECT_PLATFORMS } from "../model-use.ts";
import { callHelper } from "./helpers.ts";

const REQUEST = /\.messages\.(create|stream|parse|countTokens|toolRunner|batches\.create)$/;
const TRIMS_FROM = "0.130.0";
const TOOL_TYPE = /(^|\.)(Beta)?Tool(Union)?$/;

function platformOf(module: string): Platform {
  return DIRECT_PLATFORMS.find((platform) => module.includes(`/${platform}-sdk`)) ?? "anthropic";
}

function isDefaultUrl(url: Ref, platform: Platform): boolean {
  if (url.kind === "absent" || url.primitive === null || url.primitive === "") return true;
  return platform === "anthropic"
    ? isAnthropicUrl(url)
    : /\.(amazonaws|googleapis|azure)\.com(\/|$)/.test(url.string ?? "");
}

function endpointOf(symbol: SymbolRef): Endpoint {
  const platform = platformOf(symbol.module);
  const made = symbol.argsOf(/^\w*\(\)$/);
  const options = [symbol.argsOf(/\.withOptions\(\)$/), made].flatMap((args) => args?.[0] ?? []);
  const url = options.map((each) => each.get("baseURL")).find(({ kind }) => kind !== "absent");
  if (url && !isDefaultUrl(url, platform))
    return { sdk: "anthropic", platforms: [], servesOthers: url.string !== undefined };
  if (options.some((each) => mayDivert(each.get("fetch")))) return { sdk: "anthropic", platforms: [] };
  // Every platform's client can be passed where the plain one's type is asked for.
  return { sdk: "anthropic", platforms: made || platform !== "anthropic" ? [platform] : DIRECT_PLATFORMS };
}

/** No other library's `messages.create` takes `max_tokens` beside `messages`, or a Claude model. */
function looksLikeMessages(body: Ref, context: Context): boolean {
  if (body.kind !== "object") return false;
  const keys = body.keys();
  return (
    (keys.includes("max_tokens") && keys.includes("messages")) ||
    context.models.isClaude(body.get("model").string ?? "")
  );
}

const isBatch = ({ path }: Call): boolean => path.endsWith(".batches.create");

export const anthropicAdapter: Adapter = {
  modules: /^@anthropic-ai\/(sdk|(bedrock|vertex|foundry|aws)-sdk)(\/|$)/,
  makers: /./,
  words: [/messages\.(?:create|stream|parse|countTokens|toolRunner|batches)/],
  // An optional dependency is often imported by a variable that holds its name.
  makerWords: ["@anthropic-ai/"],

  call(call, context) {
    const { symbol, path } = call;
    if (!REQUEST.test(path)) return callHelper(call, context);
    const trimsRunnable =
      path.endsWith(".toolRunner") && context.versions("@anthropic-ai/sdk", symbol).atLeast(TRIMS_FROM) !== false;
    recordMessages(
      () => writtenIn(call.arg(1), "body") ?? call.arg(0),
      () => ({ ...endpointOf(symbol), trimsRunnable }),
      context,
      isBatch(call),
    );
    return undefined;
  },

  unknownCall(call, context) {
    if (!/\.messages\.(create|stream)$/.test(call.path) || !/messages\.(create|stream)/.test(call.at.trail.source.text))
      return undefined;
    const body = call.arg(0);
    const endpoint: Endpoint = { sdk: "anthropic", platforms: [] };
    recordMessages(
      () => (looksLikeMessages(body, context) ? body : undefined),
      () => endpoint,
      context,
    );
    return undefined;
  },

  typed({ path }, value, context) {
    if (!TOOL_TYPE.test(path)) return;
    context.define(() => {
      const tool = readMessagesTool(value, { sdk: "anthropic", receiver: "messages", isSent: false });
      return tool?.name?.kind === "unknown" && tool.description?.kind !== "primitive" ? undefined : tool;
    });
  },
};
