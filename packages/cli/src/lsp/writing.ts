import { CompletionItemKind, type MarkupContent, MarkupKind } from "vscode-languageserver/node";
import { atCursor, editIn, rangeIn } from "./places.ts";
import type { Session } from "./session.ts";

/** Hover and completion. */
export function serveWriting(session: Session): void {
  const { connection, editor } = session;

  connection.onHover(
    atCursor(session, ({ path, document }, offset) => {
      const hover = editor.hover(path, offset);
      return hover && { range: rangeIn(document, hover.range), contents: markdown(hover.markdown) };
    }),
  );

  connection.onCompletion(
    atCursor(session, ({ path, document }, offset) => {
      const completion = editor.completion(path, offset);
      return completion?.items.map((item) => ({
        label: item.name,
        kind: CompletionItemKind.Value,
        sortText: `0${item.name}`,
        textEdit: editIn(document, { range: completion.range, text: item.text }),
        documentation: markdown(item.describe()),
      }));
    }),
  );
}

function markdown(value: string): MarkupContent {
  return { kind: MarkupKind.Markdown, value };
}
