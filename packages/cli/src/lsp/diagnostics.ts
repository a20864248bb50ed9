import { existsSync } from "node:fs";
import type { Problem } from "@tool-use/core";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import { documentFinder, openFileOf, rangeIn } from "./places.ts";
import type { Session } from "./session.ts";

/** How long the typing must pause before the other open files are looked at again. */
const PAUSE_MS = 150;

export function diagnosticOf(
  { ruleId, severity, message, range, related }: Problem,
  document: TextDocument,
  documentOf: (path: string) => TextDocument,
): Diagnostic {
  const relatedInformation = related.map((item) => {
    const other = documentOf(item.path);
    return { location: { uri: other.uri, range: rangeIn(other, item.range) }, message: item.message };
  });
  const page = ruleId && new URL(`../docs/rules/${ruleId}.md`, import.meta.url);
  return {
    source: "tool-use",
    code: ruleId,
    ...(page && existsSync(page) && { codeDescription: { href: page.href } }),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    message,
    range: rangeIn(document, range),
    ...(related.length > 0 && { relatedInformation }),
  };
}

/** Answers a client that pulls, and publishes to one that doesn't. Returns the way to have every open file updated. */
export function serveDiagnostics(session: Session): () => void {
  const { connection, client, documents, editor } = session;
  const clientPulls = client.capabilities.textDocument?.diagnostic !== undefined;
  /** What the client has of each open file. */
  const sent = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;

  function diagnosticsOf(uri: string, documentOf = documentFinder(session)): Diagnostic[] {
    const file = session.showsFindings() ? openFileOf(session, uri) : undefined;
    return file ? editor.problems(file.path).map((problem) => diagnosticOf(problem, file.document, documentOf)) : [];
  }

  /** Says whether this is news to the client. */
  function note(uri: string, diagnostics: readonly Diagnostic[]): boolean {
    const [before, now] = [sent.get(uri), JSON.stringify(diagnostics)];
    if (documents.get(uri)) sent.set(uri, now);
    return before !== now;
  }

  async function update(): Promise<void> {
    const documentOf = documentFinder(session);
    const updates = documents
      .all()
      .filter(({ uri }) => !clientPulls || sent.has(uri))
      .map(({ uri, version }) => ({ uri, version, diagnostics: diagnosticsOf(uri, documentOf) }))
      .filter(({ uri, diagnostics }) => note(uri, diagnostics));
    if (!clientPulls) await Promise.all(updates.map((params) => connection.sendDiagnostics(params)));
    else if (updates.length > 0 && client.capabilities.workspace?.diagnostics?.refreshSupport) {
      await connection.languages.diagnostics.refresh();
    }
  }

  function refresh(): void {
    clearTimeout(timer);
    timer = setTimeout(() => update().catch((error: unknown) => connection.console.error(String(error))), PAUSE_MS);
  }

  connection.languages.diagnostics.on(({ textDocument: { uri } }) => {
    const items = diagnosticsOf(uri);
    if (clientPulls) note(uri, items);
    return { kind: "full", items };
  });
  documents.onDidChangeContent(({ document }) => {
    // The client has moved the old ranges along with the text, and a client that pulls asks again by itself.
    sent.delete(document.uri);
    refresh();
  });
  documents.onDidClose(({ document: { uri } }) => {
    sent.delete(uri);
    if (!clientPulls) void connection.sendDiagnostics({ uri, diagnostics: [] });
    refresh();
  });
  return refresh;
}
