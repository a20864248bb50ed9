import type { Ref } from "../evaluator/ref-types.ts";
import type { Adapter, Call, Context } from "./adapter.ts";
import { bodyOf, type Endpoint, endsOf, isAnthropicUrl, recordMessages } from "./messages/index.ts";

const SENDER = /(fetch\w*|post|request|axios\(?\)?|^)$/i;
const MESSAGES_PATH = /\/messages(\/count_tokens|\/batches)?\/?(\?.*)?$/;

/** The URL, the settings and the body of a call to `fetch` or to an HTTP library. */
interface Exchange {
  readonly url: Ref;
  readonly settings: Ref;
  readonly body: () => Ref | undefined;
}

function exchangeOf({ arg, path, callee }: Call, context: Context): Exchange {
  const [url, settings] = arg(0).kind === "object" ? [arg(0).get("url"), arg(0)] : [arg(0), arg(1)];
  const plain = (body: Ref): Ref | undefined => (body.kind === "object" ? body : bodyOf(body, context));
  // axios takes the body itself as the second argument of `post`.
  if (path.endsWith("post") && settings.kind === "object" && settings.keys().includes("messages")) {
    return { url, settings: arg(2), body: () => plain(arg(1)) };
  }
  const body = (): Ref | undefined => {
    const given = ["body", "data", "json"].map((key) => settings.get(key)).find(({ kind }) => kind !== "absent");
    return given && (plain(given) ?? (callee.symbol?.step === "fetch" ? given : undefined));
  };
  return { url, settings, body };
}

function endpointOf({ url, settings }: Exchange): Endpoint | undefined {
  const [, end = ""] = endsOf(url) ?? [];
  if (isAnthropicUrl(url)) return MESSAGES_PATH.test(end) ? { sdk: "fetch", platforms: ["anthropic"] } : undefined;
  const isMessages = MESSAGES_PATH.test(end) || url.kind === "unknown";
  const speaksAnthropic =
    isMessages &&
    settings
      .get("headers")
      .members()
      .some(({ key }) => key === "anthropic-version");
  return speaksAnthropic ? { sdk: "fetch", platforms: [], servesOthers: true } : undefined;
}

function record(call: Call, context: Context): undefined {
  if (!SENDER.test(call.path) || call.args.length === 0) return;
  const isBatch = call.arg(0).string?.includes("/messages/batches") ?? false;
  recordMessages(
    () => exchangeOf(call, context).body(),
    () => endpointOf(exchangeOf(call, context)),
    context,
    isBatch,
  );
}

/** Requests that are sent to the Messages API without an SDK. */
export const httpAdapter: Adapter = {
  modules: /^(globalThis|node-fetch|cross-fetch|undici|axios|ky|got|ofetch)$/,
  transport: true,
  words: ["api.anthropic.com", "anthropic-version"],
  call: record,
  unknownCall: record,
};
