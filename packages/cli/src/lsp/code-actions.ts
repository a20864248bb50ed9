import { FIX_ALL_TITLE, type TextEdit } from "@tool-use/core";
import { type CodeAction, CodeActionKind, type Range, type WorkspaceEdit } from "vscode-languageserver/node";
import { diagnosticOf } from "./diagnostics.ts";
import { documentFinder, editIn, type OpenFile, openFileOf } from "./places.ts";
import type { Session } from "./session.ts";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.toolUse`;
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

export function serveCodeActions(session: Session): void {
  const { connection, editor } = session;

  function quickFixes(file: OpenFile, { start, end }: Range): CodeAction[] {
    const { path, document } = file;
    const documentOf = documentFinder(session);
    const actions = editor.actions(path, [document.offsetAt(start), document.offsetAt(end)]);
    const fixes = actions.map(({ kind, title, edits, problem }) => ({
      title,
      kind: CodeActionKind.QuickFix,
      isPreferred: kind === "fix",
      diagnostics: [diagnosticOf(problem, document, documentOf)],
      edit: editOf(file, edits),
    }));
    const fixable = actions.some(({ kind }) => kind === "fix") ? editor.problems(path).filter((p) => p.isFixable) : [];
    return fixable.length > 1 ? [...fixes, ...fixAll(file, CodeActionKind.QuickFix)] : fixes;
  }

  function fixAll(file: OpenFile, kind: CodeActionKind): CodeAction[] {
    const edits = editor.fixAll(file.path);
    return edits.length > 0 ? [{ title: FIX_ALL_TITLE, kind, edit: editOf(file, edits) }] : [];
  }

  connection.onCodeAction(({ textDocument, range, context: { only } }) => {
    const file = session.showsFindings() ? openFileOf(session, textDocument.uri) : undefined;
    if (!file) return [];
    const isAskedFor = (kind: string): boolean | undefined => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
    // Editors ask for any kind at each move of the cursor, and fixing all takes a pass of its own.
    return [
      ...(isAskedFor(CodeActionKind.QuickFix) === false ? [] : quickFixes(file, range)),
      ...(isAskedFor(FIX_ALL) ? fixAll(file, FIX_ALL) : []),
    ];
  });
}

function editOf({ document }: OpenFile, edits: readonly TextEdit[]): WorkspaceEdit {
  return { changes: { [document.uri]: edits.map((edit) => editIn(document, edit)) } };
}
