import { createEditor } from "@tool-use/core";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createConnection,
  type ServerCapabilities,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { NAME, VERSION } from "../product.ts";
import { CODE_ACTION_KINDS, serveCodeActions } from "./code-actions.ts";
import { serveDiagnostics } from "./diagnostics.ts";
import { serveNavigation } from "./navigation.ts";
import { pathOf } from "./places.ts";
import type { Session } from "./session.ts";
import { serveWriting } from "./writing.ts";

/** What a client may send as `initializationOptions`, or later as settings under `toolUse`. */
interface ClientSettings {
  readonly findings?: unknown;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  diagnosticProvider: { identifier: "tool-use", interFileDependencies: true, workspaceDiagnostics: false },
  codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['"', "'", "`"] },
  definitionProvider: true,
  renameProvider: { prepareProvider: true },
};

/** Serves one client over standard input and output, until it says `exit` or goes away. */
export function startLanguageServer(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  let settings: ClientSettings | null | undefined;

  connection.onInitialize((client) => {
    settings = client.initializationOptions as typeof settings;
    const editor = createEditor({
      openFiles: () =>
        documents.all().flatMap((document) => {
          const path = pathOf(document.uri);
          return path === undefined ? [] : [[path, document.getText()] as const];
        }),
      onDiskChange: () => refresh(),
    });
    const session: Session = {
      connection,
      client,
      documents,
      editor,
      showsFindings: () => settings?.findings !== false,
    };
    const refresh = serveDiagnostics(session);
    serveCodeActions(session);
    serveWriting(session);
    serveNavigation(session);

    documents.onDidSave(() => editor.checkDisk());
    connection.onDidChangeWatchedFiles(() => editor.checkDisk());
    connection.onDidChangeConfiguration((change) => {
      settings = (change.settings as { toolUse?: ClientSettings } | null)?.toolUse ?? settings;
      refresh();
    });
    connection.onShutdown(() => editor.dispose());
    return { capabilities: CAPABILITIES, serverInfo: { name: NAME, version: VERSION } };
  });

  documents.listen(connection);
  connection.listen();
}
