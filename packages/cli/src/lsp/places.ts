import type { Range as Offsets, TextEdit as OffsetEdit } from "@tool-use/core";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Range, TextDocumentPositionParams, TextEdit } from "vscode-languageserver/node";
import { URI } from "vscode-uri";
import type { Session } from "./session.ts";

export interface OpenFile {
  readonly path: string;
  readonly document: TextDocument;
}

/** `undefined` for what is not a file, such as an old revision in a diff. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === "file" ? parsed.fsPath : undefined;
}

export function openFileOf({ documents }: Session, uri: string): OpenFile | undefined {
  const document = documents.get(uri);
  const path = document && pathOf(uri);
  return document && path !== undefined ? { path, document } : undefined;
}

/** A request handler that answers `null` outside an open file. */
export function atCursor<Params extends TextDocumentPositionParams, Answer>(
  session: Session,
  answer: (file: OpenFile, offset: number, params: Params) => Answer | undefined,
): (params: Params) => Answer | null {
  return (params) => {
    const file = openFileOf(session, params.textDocument.uri);
    return (file && answer(file, file.document.offsetAt(params.position), params)) ?? null;
  };
}

/** Finds the document of any path, for the length of one answer. An open one keeps the client's spelling of its URI. */
export function documentFinder({ documents, editor }: Session): (path: string) => TextDocument {
  const known = new Map(documents.all().map((document) => [pathOf(document.uri), document]));
  return (path) => {
    const document = known.get(path) ?? TextDocument.create(URI.file(path).toString(), "", 0, editor.textOf(path));
    known.set(path, document);
    return document;
  };
}

export function rangeIn(document: TextDocument, [start, end]: Offsets): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function editIn(document: TextDocument, { range, text }: OffsetEdit): TextEdit {
  return { range: rangeIn(document, range), newText: text };
}
