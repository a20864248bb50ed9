import type { Ref } from "../evaluator/ref-types.ts";
import { calleeName } from "../evaluator/syntax/nodes.ts";
import type { Adapter, Call, Context } from "./adapter.ts";
import { writtenIn } from "./frameworks/values.ts";
import { bodyOf, type Endpoint, endsOf, isAnthropicUrl, recordMessages } from "./messages/index.ts";

const SENDER = /(fetch\w*|post|request(Url)?|axios\(?\)?|create\(\)|^)$/i;
const NODE_SENDER = /^request\(\)\.(?:.+\.)?(?:write|end)$/;
const MESSAGES_PATH = /(^|\/)messages(\/count_tokens|\/batches)?\/?(\?.*)?$/;

/** A call to `fetch` or to an HTTP library. */
interface Exchange {
  /** All of the URL, or what follows the host. */
  readonly url: Ref;
  readonly isToAnthropic: boolean;
  /** The objects that may hold its headers. */
  readonly settings: readonly Ref[];
  readonly body: () => Ref | undefined;
}

function libraryExchange({ arg, path, callee }: Call, context: Context): Exchange {
  const [url, given] = arg(0).kind === "object" ? [arg(0).get("url"), arg(0)] : [arg(0), arg(1)];
  // axios takes the body itself as the second argument of `post`.
  const isBody = path.endsWith("post") && given.kind === "object" && given.keys().includes("messages");
  const defaults = callee.symbol?.argsOf(/(?:create|extend)\(\)$/)?.slice(0, 1) ?? [];
  const settings = [isBody ? arg(2) : given, ...defaults];
  const [base] = settings.flatMap((each) => writtenIn(each, "baseURL") ?? writtenIn(each, "prefixUrl") ?? []);
  const isAbsolute = /^https?:/.test(endsOf(url)?.[0] ?? "");
  const body = (): Ref | undefined => {
    if (isBody) return given;
    const sent = ["body", "data", "json", "payload"].map((key) => given.get(key)).find(({ kind }) => kind !== "absent");
    if (!sent || sent.kind === "object") return sent;
    return bodyOf(sent, context) ?? (callee.symbol?.step === "fetch" ? sent : undefined);
  };
  return { url, isToAnthropic: isAnthropicUrl(base && !isAbsolute ? base : url), settings, body };
}

/** Node's `https.request` takes the address, and `write` or `end` on its result takes the body. */
function nodeExchange({ arg, callee }: Call, context: Context): Exchange | undefined {
  const [first, ...others] = callee.symbol?.argsOf(/^request\(\)$/) ?? [];
  if (!first) return undefined;
  const body = (): Ref | undefined => bodyOf(arg(0), context);
  if (first.kind !== "object") return { url: first, isToAnthropic: isAnthropicUrl(first), settings: others, body };
  const host = writtenIn(first, "hostname") ?? first.get("host");
  return { url: first.get("path"), isToAnthropic: host.string === "api.anthropic.com", settings: [first], body };
}

function endpointOf({ url, isToAnthropic, settings }: Exchange): Endpoint | undefined {
  const [, end = ""] = endsOf(url) ?? [];
  if (isToAnthropic) return MESSAGES_PATH.test(end) ? { sdk: "fetch", platforms: ["anthropic"] } : undefined;
  const isMessages = MESSAGES_PATH.test(end) || url.kind === "unknown";
  const speaksAnthropic = isMessages && settings.some((each) => writtenIn(each.get("headers"), "anthropic-version"));
  return speaksAnthropic ? { sdk: "fetch", platforms: [], servesOthers: true } : undefined;
}

/** A function of the host, such as Nuxt's `$fetch`, has no path: only the name that it is called by. */
function senderOf({ path, at }: Call): string {
  const { node } = at.trail;
  return (path === "?" && node.type === "CallExpression" && calleeName(node.callee)) || path;
}

function record(call: Call, context: Context): undefined {
  const isNode = NODE_SENDER.test(call.path);
  if (call.args.length === 0 || (!isNode && !SENDER.test(senderOf(call)))) return;
  const exchange = (): Exchange | undefined => (isNode ? nodeExchange : libraryExchange)(call, context);
  const endpoint = (): Endpoint | undefined => {
    const found = exchange();
    return found && endpointOf(found);
  };
  const isBatch = call.arg(0).string?.includes("messages/batches") ?? false;
  recordMessages(() => exchange()?.body(), endpoint, context, isBatch);
}

/** Requests that are sent to the Messages API without an SDK. */
export const httpAdapter: Adapter = {
  modules: /^(globalThis|(node:)?https|node-fetch|cross-fetch|undici|axios|ky|got|ofetch)$/,
  transport: true,
  words: ["api.anthropic.com", "anthropic-version"],
  call: record,
  unknownCall: record,
};
