import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type CodeAction,
  createMessageConnection,
  type Diagnostic,
  type InitializeResult,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from "vscode-languageserver-protocol/node";

export interface LspOptions {
  /** Whether the client asks for diagnostics, or waits for the server to publish them. */
  readonly diagnostics?: "pull" | "push";
  /** Laid over the capabilities of a modern editor. */
  readonly capabilities?: { readonly workspace?: object; readonly textDocument?: object };
  readonly initializationOptions?: unknown;
  readonly root?: string;
  /** A `cli.js` to run in place of this repository's. */
  readonly cliPath?: string;
  readonly nodeArguments?: readonly string[];
}

export interface LanguageServer {
  readonly pid: number;
  readonly connection: MessageConnection;
  readonly capabilities: InitializeResult["capabilities"];
  /** Without `text`, the file is read. Opening an open file replaces its text. */
  open(file: string, text?: string): Promise<void>;
  close(file: string): Promise<void>;
  /** Pulls the file's diagnostics. */
  findings(file: string): Promise<Diagnostic[]>;
  /** What the server last published for the file. */
  published(file: string): Diagnostic[] | undefined;
  /** How often the server has asked the client to pull again. */
  refreshes(): number;
  fixes(file: string, diagnostic: Diagnostic): Promise<CodeAction[]>;
  /** Sends `textDocument/<method>` for the file. */
  ask<Result = unknown>(method: string, file: string, params?: object): Promise<Result>;
  /** Shuts the server down as the protocol says, and gives its exit status. */
  stop(): Promise<number | null>;
}

const builtCli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const uriOf = (file: string): string => pathToFileURL(file).href;

/** Starts the built command's language server in a real process. */
export async function startLanguageServer(options: LspOptions = {}): Promise<LanguageServer> {
  const { diagnostics = "pull", cliPath = builtCli, nodeArguments = [] } = options;
  const child = spawn(process.execPath, [...nodeArguments, cliPath, "lsp", "--stdio"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const connection = createMessageConnection(child.stdout, child.stdin);
  const versions = new Map<string, number>();
  const published = new Map<string, Diagnostic[]>();
  let refreshes = 0;

  child.on("exit", () => connection.dispose());
  connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
    published.set(fileURLToPath(params.uri), params.diagnostics);
  });
  connection.onRequest("workspace/diagnostic/refresh", () => void refreshes++);
  connection.onRequest("client/registerCapability", () => null);
  connection.listen();

  const { capabilities } = await connection.sendRequest<InitializeResult>("initialize", {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: options.root ? [{ uri: uriOf(options.root), name: "root" }] : null,
    initializationOptions: options.initializationOptions,
    capabilities: {
      workspace: { diagnostics: { refreshSupport: true }, ...options.capabilities?.workspace },
      textDocument: {
        hover: { contentFormat: ["markdown"] },
        rename: { prepareSupport: true },
        ...(diagnostics === "pull" ? { diagnostic: {} } : {}),
        ...options.capabilities?.textDocument,
      },
    },
  });
  await connection.sendNotification("initialized", {});

  function ask<Result>(method: string, file: string, params?: object): Promise<Result> {
    return connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...params });
  }

  return {
    pid: child.pid ?? 0,
    connection,
    capabilities,
    ask,
    open(file, text = readFileSync(file, "utf8")) {
      const version = (versions.get(file) ?? 0) + 1;
      const textDocument = { uri: uriOf(file), version };
      versions.set(file, version);
      return version > 1
        ? connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] })
        : connection.sendNotification("textDocument/didOpen", {
            textDocument: { ...textDocument, languageId: "", text },
          });
    },
    close(file) {
      versions.delete(file);
      return connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(file) } });
    },
    findings: async (file) => (await ask<{ items: Diagnostic[] }>("diagnostic", file)).items,
    published: (file) => published.get(file),
    refreshes: () => refreshes,
    async fixes(file, diagnostic) {
      const context = { diagnostics: [diagnostic], only: ["quickfix"] };
      const actions = await ask<CodeAction[]>("codeAction", file, { range: diagnostic.range, context });
      // Two findings can share a range.
      return actions.filter(({ diagnostics = [diagnostic] }) => diagnostics[0]?.message === diagnostic.message);
    },
    async stop() {
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      await exited;
      return child.exitCode;
    },
  };
}
