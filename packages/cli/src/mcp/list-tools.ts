import { Client, ProtocolError, SdkError, SdkErrorCode, type StandardSchemaV1 } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { NAME, VERSION } from "../product.ts";
import { UsageError } from "../usage-error.ts";
import { closeThoroughly } from "./stop.ts";

const MAX_PAGES = 10_000;
const MAX_TOOLS = 20_000;
const LOG_TAIL = 2_000;
const METHOD_NOT_FOUND = -32601;
const UNSUPPORTED_PROTOCOL_VERSION = -32022;

interface Page {
  readonly tools?: unknown;
  readonly nextCursor?: unknown;
}

/** The client's own schema rejects a whole list for one bad tool, and bad tools are what we came for. */
const ANY_PAGE: StandardSchemaV1<unknown, Page> = {
  "~standard": { version: 1, vendor: NAME, validate: (value) => ({ value: value as Page }) },
};

/** Starts the server, reads every page of `tools/list` within the time allowed, and stops it. */
export async function listTools(command: string, args: string[], seconds: number): Promise<unknown[]> {
  const timeout = Math.ceil(seconds * 1000);
  const limits = { timeout, signal: AbortSignal.timeout(timeout) };
  let log = "";

  async function session(mode: "legacy" | "auto"): Promise<unknown[]> {
    // The server gets the whole environment, as it would from the user's shell.
    const env = process.env as Record<string, string>;
    const transport = new StdioClientTransport({ command, args, env, stderr: "pipe" });
    transport.stderr?.on("data", (chunk: Buffer) => (log = (log + chunk.toString()).slice(-LOG_TAIL)));
    closeThoroughly(transport);

    const client = new Client({ name: NAME, version: VERSION }, { versionNegotiation: { mode } });
    try {
      await client.connect(transport, limits);
      return await readPages((params) =>
        // A signal of its own for each request, or their listeners pile up on the shared one.
        client.request({ method: "tools/list", params }, ANY_PAGE, {
          timeout,
          signal: AbortSignal.any([limits.signal]),
        }),
      );
    } finally {
      await transport.close();
    }
  }

  try {
    // Probing for the newer protocol starts the server twice, so it is kept for one that refuses the older.
    return await session("legacy").catch((error: unknown) => {
      if (error instanceof ProtocolError && error.code === UNSUPPORTED_PROTOCOL_VERSION) return session("auto");
      throw error;
    });
  } catch (error) {
    const lines = log.split(/\r?\n/).filter((line) => line.trim());
    const details = lines.length > 0 ? ["The end of its standard error:", ...lines.map((line) => `  ${line}`)] : [];
    throw new UsageError(
      `The server \`${[command, ...args].join(" ")}\` ${causeOf(error, limits.signal, seconds)}`,
      details,
    );
  }
}

async function readPages(request: (params: { cursor?: string }) => Promise<Page>): Promise<unknown[]> {
  const tools: unknown[] = [];
  const cursors = new Set<string>();
  let params = {};
  for (;;) {
    const { tools: page, nextCursor: cursor } = await request(params);
    if (!Array.isArray(page)) throw new UsageError("answered `tools/list` without a `tools` array.");
    for (const tool of page) tools.push(tool);
    if (tools.length > MAX_TOOLS) throw new UsageError(`lists more than ${MAX_TOOLS} tools: it may page for ever.`);
    if (typeof cursor !== "string" || cursor === "") return tools;
    if (cursors.has(cursor)) throw new UsageError("sent the same `nextCursor` twice, so its pages never end.");
    if (cursors.add(cursor).size >= MAX_PAGES)
      throw new UsageError(`has more than ${MAX_PAGES} pages: it may page for ever.`);
    params = { cursor };
  }
}

function causeOf(error: unknown, deadline: AbortSignal, seconds: number): string {
  if (error instanceof UsageError) return error.message;
  const { code, message, syscall } = error as NodeJS.ErrnoException;
  if (syscall?.startsWith("spawn")) return `could not be started: ${code === "ENOENT" ? "no such command" : message}.`;
  if (error instanceof ProtocolError) {
    return error.code === METHOD_NOT_FOUND ? "offers no tools." : `answered with an error: ${message}`;
  }
  if (error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed)
    return "ended before it had listed its tools.";
  if (deadline.aborted) {
    return `did not list its tools within ${seconds} s, and was stopped. It must speak MCP on standard input and output. If it is slow to start, raise --timeout.`;
  }
  return `could not be read: ${message}`;
}
