import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type ts from "typescript";

export type TsDiagnostic = ts.server.protocol.Diagnostic;
export type TsCodeFix = ts.server.protocol.CodeFixAction;

export interface TsserverOptions {
  /** The major version of TypeScript. */
  readonly version?: 5 | 6;
  /** A `tsserver.js` to run in place of this repository's. */
  readonly tsserverPath?: string;
  /** The plugins of every project. With `[]`, a project has only those that its `tsconfig.json` lists. */
  readonly globalPlugins?: readonly string[];
  /** The folder whose `node_modules` holds the plugins. By default, one that links to this repository. */
  readonly probeLocation?: string;
  readonly nodeArguments?: readonly string[];
}

export interface Tsserver {
  readonly pid: number;
  /** Rejects when the server answers with an error, or ends. */
  request<Body = unknown>(command: string, args?: object): Promise<Body>;
  /** Without `text`, the server reads the file. Opening an open file replaces its text. */
  open(file: string, text?: string): Promise<void>;
  close(file: string): Promise<void>;
  /** The semantic diagnostics that come from the plugin. */
  findings(file: string): Promise<TsDiagnostic[]>;
  fixes(file: string, diagnostic: TsDiagnostic): Promise<TsCodeFix[]>;
  /** Resolves at the next event of this name. */
  nextEvent(name: string): Promise<void>;
  stop(): Promise<void>;
}

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** Starts a real tsserver process with the built plugin. */
export function startTsserver(options: TsserverOptions = {}): Tsserver {
  const { version = 6, globalPlugins = ["tool-use-lint"], nodeArguments = [] } = options;
  const links = mkdtempSync(join(tmpdir(), "tool-use-probe-"));
  mkdirSync(join(links, "node_modules"));
  symlinkSync(repository, join(links, "node_modules/tool-use-lint"), "junction");

  const child = spawn(
    process.execPath,
    [
      ...nodeArguments,
      options.tsserverPath ??
        createRequire(import.meta.url).resolve(`${version === 5 ? "typescript5" : "typescript"}/lib/tsserver.js`),
      "--disableAutomaticTypingAcquisition",
      ...["--pluginProbeLocations", options.probeLocation ?? links],
      ...(globalPlugins.length > 0 ? ["--globalPlugins", globalPlugins.join(",")] : []),
    ],
    { stdio: ["pipe", "pipe", "inherit"] },
  );
  const exited = once(child, "exit");
  const pending = new Map<number, (response: Partial<ts.server.protocol.Response>) => void>();
  let listeners: { name: string; resolve: () => void }[] = [];
  let sequence = 0;

  createInterface({ input: child.stdout }).on("line", (line) => {
    if (!line.startsWith("{")) return;
    const message = JSON.parse(line) as ts.server.protocol.Response | ts.server.protocol.Event;
    if (message.type === "response") return pending.get(message.request_seq)?.(message);
    for (const { name, resolve } of listeners) if (name === message.event) resolve();
    listeners = listeners.filter(({ name }) => name !== message.event);
  });
  child.on("exit", (code, signal) => {
    for (const settle of pending.values()) settle({ success: false, message: `tsserver ended: ${signal ?? code}` });
  });

  function request<Body>(command: string, args?: object): Promise<Body> {
    const seq = ++sequence;
    child.stdin.write(`${JSON.stringify({ seq, type: "request", command, arguments: args })}\n`);
    return new Promise((resolve, reject) => {
      pending.set(seq, ({ success, message, body }) => {
        pending.delete(seq);
        if (success || message === "No content available.") resolve(body as Body);
        else reject(new Error(`${command}: ${message}`));
      });
    });
  }

  return {
    pid: child.pid ?? 0,
    request,
    open: (file, fileContent) => request("updateOpen", { openFiles: [{ file, fileContent }] }),
    close: (file) => request("updateOpen", { closedFiles: [file] }),
    async findings(file) {
      const diagnostics = await request<TsDiagnostic[]>("semanticDiagnosticsSync", { file });
      return diagnostics.filter(({ source }) => source === "tool-use");
    },
    fixes: (file, { start, end, code }) =>
      request("getCodeFixes", {
        file,
        startLine: start.line,
        startOffset: start.offset,
        endLine: end.line,
        endOffset: end.offset,
        errorCodes: [code],
      }),
    nextEvent: (name) => new Promise((resolve) => listeners.push({ name, resolve })),
    async stop() {
      child.kill();
      await exited;
      rmSync(links, { recursive: true });
    },
  };
}

/** The rule id that ends a diagnostic's message, without its prefix. */
export function ruleOf({ text }: TsDiagnostic): string | undefined {
  return /\(tool-use\/([a-z-]+)\)$/.exec(text)?.[1];
}
