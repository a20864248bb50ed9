import { createNodeHost, objectionTo, readableText, renamed } from "@tool-use/core";
import { LSPErrorCodes, type RenameParams, ResponseError, type TextEdit } from "vscode-languageserver/node";
import { walk } from "../files/walk.ts";
import { atCursor, documentFinder, editIn, pathOf, rangeIn } from "./places.ts";
import type { Session } from "./session.ts";

/** Go to definition and rename. */
export function serveNavigation(session: Session): void {
  const { connection, editor } = session;

  connection.onDefinition(
    atCursor(session, ({ path }, offset) => {
      const documentOf = documentFinder(session);
      return editor.definition(path, offset)?.targets.map((target) => {
        const document = documentOf(target.path);
        return { uri: document.uri, range: rangeIn(document, target.range) };
      });
    }),
  );

  connection.onPrepareRename(
    atCursor(session, ({ path, document }, offset) => {
      const rename = editor.rename(path, offset, () => []);
      return rename && { range: rangeIn(document, rename.range), placeholder: rename.name };
    }),
  );

  connection.onRenameRequest(
    atCursor(session, ({ path }, offset, { newName }: RenameParams) => {
      const rename = editor.rename(path, offset, () => workspaceFiles(session));
      if (!rename) return undefined;
      const objection = objectionTo(newName);
      if (objection) throw new ResponseError(LSPErrorCodes.RequestFailed, objection);

      const documentOf = documentFinder(session);
      const changes: Record<string, TextEdit[]> = {};
      for (const mention of rename.mentions) {
        const document = documentOf(mention.path);
        const text = renamed(mention, rename.name, newName);
        (changes[document.uri] ??= []).push(editIn(document, { range: mention.range, text }));
      }
      return { changes };
    }),
  );
}

/** The open files, and those that the command would lint in the client's folders. */
function workspaceFiles({ client, documents }: Session): string[] {
  const host = createNodeHost();
  const files = documents.keys().flatMap((uri) => pathOf(uri) ?? []);
  const folders = client.workspaceFolders?.map(({ uri }) => uri) ?? (client.rootUri ? [client.rootUri] : []);
  for (const folder of folders.flatMap((uri) => pathOf(uri) ?? [])) {
    walk(folder, {
      read: (path) => readableText(host.read(path).content),
      file: (path) => files.push(path),
      unreadable: () => undefined,
    });
  }
  return files;
}
