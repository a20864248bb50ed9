import type { Editor } from "@tool-use/core";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Connection, InitializeParams, TextDocuments } from "vscode-languageserver/node";

export interface Session {
  readonly connection: Connection;
  readonly client: InitializeParams;
  readonly documents: TextDocuments<TextDocument>;
  readonly editor: Editor;
  readonly showsFindings: () => boolean;
}
