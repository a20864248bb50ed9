import { expect, vi } from "vitest";
import { type Data, jsonOf, stringOf } from "../../packages/core/src/evaluator/data.ts";
import type { Request } from "../../packages/core/src/records/request.ts";
import { analyseFiles } from "./project.ts";

/** One installed set of an SDK's packages. */
export interface Sdk {
  readonly versions: Readonly<Record<string, string>>;
  /** The import statements that give the linter what `bindings` gives the run. */
  readonly imports: string;
  readonly bindings: Readonly<Record<string, unknown>>;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- JSON from the SDKs, whose shape the tests assert.
type Body = Record<string, any>;

const UNKNOWN = "(unknown)";
const AsyncFunction = (async () => {}).constructor as new (
  ...parts: string[]
) => (...args: unknown[]) => Promise<unknown>;

let captured: Body | undefined;

/** Where a fake transport leaves the body that it was given. */
export function capture(body: string | Uint8Array): void {
  captured ??= JSON.parse(Buffer.from(body).toString());
}

/** Runs the code against the real SDK, whose first request is refused. `undefined` if it throws before sending. */
export async function bodySentBy(code: string, { bindings }: Sdk): Promise<Body | undefined> {
  captured = undefined;
  const run = new AsyncFunction(...Object.keys(bindings), code);
  const keys = ["ANTHROPIC_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"];
  for (const key of keys) vi.stubEnv(key, "test");
  vi.stubEnv("AWS_REGION", "us-east-1");
  vi.stubEnv("ANTHROPIC_BASE_URL", undefined);
  vi.stubGlobal("fetch", async (_url: unknown, init: { body: string }) => {
    capture(init.body);
    return Response.json(
      { type: "error", error: { type: "invalid_request_error", message: "refused" } },
      { status: 400 },
    );
  });
  const muted = (["warn", "error", "info"] as const).map((level) => vi.spyOn(console, level).mockReturnValue());
  try {
    await run(...Object.values(bindings));
  } catch (error) {
    if (error instanceof ReferenceError) throw error;
  } finally {
    for (const spy of muted) spy.mockRestore();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  }
  return captured;
}

/** What matters of a Messages or Converse body, in one form. */
export function wireOfBody(body: Body): Body {
  if (body.requests) return wireOfBody(body.requests.at(-1).params);
  const extra = body.additionalModelRequestFields ?? body;
  const [converseKind, converseValue] = Object.entries<Body>(body.toolConfig?.toolChoice ?? {})[0] ?? [];
  const tools: Body[] = body.tools ?? body.toolConfig?.tools?.flatMap((tool: Body) => tool.toolSpec ?? []) ?? [];
  return {
    tools: tools.map((tool) => ({
      type: tool.type === "custom" ? undefined : tool.type,
      name: tool.name,
      description: tool.description,
      schema: tool.input_schema ?? tool.inputSchema?.json,
      strict: tool.strict || undefined,
      examples: tool.input_examples,
      cacheControl: tool.cache_control,
      deferLoading: tool.defer_loading,
    })),
    choice: extra.tool_choice?.type ?? converseKind ?? "auto",
    forced: extra.tool_choice?.name ?? converseValue?.name,
    thinking: extra.thinking?.type,
  };
}

/** The same form for a record, with a marker for each part that is not known. */
export function wireOfRequest({ tools, choice, thinking }: Request): Body {
  const json = (data: Data | undefined): unknown => data && (jsonOf(data) ?? UNKNOWN);
  const known = (word: string | undefined): string | undefined => (word === "unknown" ? UNKNOWN : word);
  return {
    tools:
      tools.gap || (choice?.impliedBy && choice.kind === "unknown")
        ? UNKNOWN
        : tools.tools.map((tool) => ({
            type: json(tool.type),
            name:
              tool.implied && choice?.impliedBy === "responseFormat"
                ? expect.stringMatching(/^extract/)
                : json(tool.name),
            description: tool.implied ? expect.any(String) : json(tool.description),
            schema: json(tool.schema),
            strict: json(tool.strict),
            examples: json(tool.examples),
            cacheControl: json(tool.cacheControl),
            deferLoading: json(tool.deferLoading),
          })),
    choice: known(choice?.kind ?? "auto"),
    forced: choice?.kind === "unknown" ? UNKNOWN : stringOf(choice?.name),
    thinking: known(thinking?.mode),
  };
}

/** The last request that the linter finds in the code. */
export function requestIn(code: string, { imports, versions }: Sdk): Request {
  const { requests } = analyseFiles({ "main.js": `${imports}\n${code}` }, "main.js", { versions });
  expect(requests.at(-1)?.possibilities, code).toHaveLength(1);
  return requests.at(-1)!.possibilities[0]!;
}

/** `derived` with what is sent in place of each unknown part, whose key is noted in `open`. */
function filledIn(derived: Body[string], sent: Body[string], open: Set<string>, key = ""): unknown {
  if (derived === UNKNOWN) {
    open.add(key);
    return sent;
  }
  if (Array.isArray(derived)) return derived.map((item, index) => filledIn(item, sent?.[index], open, key));
  if (derived?.constructor !== Object) return derived;
  return Object.fromEntries(
    Object.keys(derived).map((name) => [name, filledIn(derived[name], sent?.[name], open, name)]),
  );
}

/** Checks that the linter derives what the SDK sends. Only the parts in `mayBeOpen` may be unknown. */
export async function expectSameWire(code: string, sdk: Sdk, mayBeOpen: readonly string[] = []): Promise<void> {
  const body = await bodySentBy(code, sdk);
  expect(body, `a request is sent by ${code}`).toBeDefined();
  const request = requestIn(code, sdk);
  const [sent, derived] = [wireOfBody(body!), wireOfRequest(request)];
  // SDKs add a mode of their own where the author sets none.
  if (!code.includes("thinking") && !code.includes("reasoningConfig")) sent.thinking = undefined;
  const open = new Set<string>();
  expect(sent, code).toEqual(filledIn(derived, sent, open));
  expect(
    [...open].filter((key) => !mayBeOpen.includes(key)),
    code,
  ).toEqual([]);
}
