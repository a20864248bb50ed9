// The two editor hosts behind one face, so that each test runs on both.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type ts from "typescript";
import type * as lsp from "vscode-languageserver-protocol";
import { applyChanges } from "../../packages/core/src/findings/apply-changes.ts";
import { createLineIndex } from "../../packages/core/src/modules/lines.ts";
import { startLanguageServer } from "../support/lsp.ts";
import { ruleOf, startTsserver } from "../support/tsserver.ts";

export interface Span {
  readonly file: string;
  readonly range: readonly [number, number];
  readonly excerpt: string;
}

export interface Shown extends Span {
  readonly rule: string | undefined;
  readonly isError: boolean;
  readonly message: string;
  readonly related: Span[];
  /** Each quick fix, with the file's text after it. */
  fixes(): Promise<{ title: string; output: string }[]>;
}

export interface Client {
  open(file: string, text?: string): Promise<void>;
  close(file: string): Promise<void>;
  findings(file: string): Promise<Shown[]>;
  fixAll(file: string): Promise<string>;
  hover(file: string, offset: number): Promise<string>;
  /** By label, the file's text after each item that replaces a range. */
  complete(file: string, offset: number): Promise<Record<string, string>>;
  definition(file: string, offset: number): Promise<Span[]>;
  /** By path, the text of each file that changes. */
  rename(file: string, offset: number, newName: string): Promise<Record<string, string>>;
  stop(): Promise<unknown>;
}

type Position = ts.server.protocol.Location | lsp.Position;
interface Between {
  start: Position;
  end: Position;
}

function createTexts() {
  const open = new Map<string, string>();
  const textOf = (file: string) => open.get(file) ?? readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  const offsetOf = (file: string, at: Position) =>
    createLineIndex(textOf(file)).offsetAt(
      "offset" in at ? { line: at.line, column: at.offset } : { line: at.line + 1, column: at.character + 1 },
    );
  function spanOf(file: string, { start, end }: Between): Span {
    const range = [offsetOf(file, start), offsetOf(file, end)] as const;
    return { file, range, excerpt: textOf(file).slice(...range) };
  }
  function edited(file: string, edits: readonly (Between & { newText: string })[]) {
    const all = edits.map((edit) => ({ range: spanOf(file, edit).range, text: edit.newText }));
    return applyChanges(textOf(file), [{ title: "", edits: all.sort((a, b) => a.range[0] - b.range[0]) }]);
  }
  const positionAt = (file: string, offset: number) => createLineIndex(textOf(file)).positionAt(offset);
  return { open, textOf, spanOf, edited, positionAt };
}

export function tsserverClient(version: 5 | 6): Client {
  const server = startTsserver({ version });
  const { open, textOf, spanOf, edited, positionAt } = createTexts();
  function ask<Body>(command: string, file: string, offset: number) {
    const { line, column } = positionAt(file, offset);
    return server.request<Body | undefined>(command, { file, line, offset: column });
  }
  const output = (file: string, changes: readonly ts.server.protocol.FileCodeEdits[]) =>
    edited(file, changes[0]?.textChanges ?? []);

  return {
    stop: server.stop,
    open: (file, text = textOf(file)) => (open.set(file, text), server.open(file, text)),
    close: (file) => (open.delete(file), server.close(file)),
    findings: async (file) =>
      (await server.findings(file)).map((diagnostic) => ({
        ...spanOf(file, diagnostic),
        rule: ruleOf(diagnostic),
        isError: diagnostic.category === "error",
        message: diagnostic.text.replace(/ \(tool-use\/[a-z-]+\)$/, ""),
        related: (diagnostic.relatedInformation ?? []).map(({ span }) => spanOf(span!.file, span!)),
        fixes: async () =>
          (await server.fixes(file, diagnostic)).map((fix) => ({
            title: fix.description,
            output: output(file, fix.changes),
          })),
      })),
    async fixAll(file) {
      const args = { scope: { type: "file", args: { file } }, fixId: "tool-use/fix-all" };
      return output(
        file,
        (await server.request<ts.server.protocol.CombinedCodeActions>("getCombinedCodeFix", args)).changes,
      );
    },
    hover: async (file, offset) =>
      (await ask<{ documentation: string }>("quickinfo", file, offset))?.documentation ?? "",
    async complete(file, offset) {
      const { entries = [] } = (await ask<ts.server.protocol.CompletionInfo>("completionInfo", file, offset)) ?? {};
      return Object.fromEntries(
        entries
          .filter(({ replacementSpan, insertText }) => replacementSpan && insertText)
          .map(({ name, replacementSpan, insertText }) => [
            name,
            edited(file, [{ ...replacementSpan!, newText: insertText! }]),
          ]),
      );
    },
    async definition(file, offset) {
      const body = await ask<ts.server.protocol.DefinitionInfoAndBoundSpan>("definitionAndBoundSpan", file, offset);
      return (body?.definitions ?? []).map((span) => spanOf(span.file, span));
    },
    async rename(file, offset, newName) {
      const { locs = [] } = (await ask<ts.server.protocol.RenameResponseBody>("rename", file, offset)) ?? {};
      const editOf = (span: ts.server.protocol.RenameTextSpan) => ({
        ...span,
        newText: (span.prefixText ?? "") + newName + (span.suffixText ?? ""),
      });
      return Object.fromEntries(locs.map((group) => [group.file, edited(group.file, group.locs.map(editOf))]));
    },
  };
}

export async function lspClient(root?: string): Promise<Client> {
  const server = await startLanguageServer({ root });
  const { open, textOf, spanOf, edited, positionAt } = createTexts();
  function ask<Result>(method: string, file: string, offset: number, params?: object) {
    const { line, column } = positionAt(file, offset);
    return server.ask<Result | null>(method, file, { position: { line: line - 1, character: column - 1 }, ...params });
  }
  const withEdits = (file: string, edits: lsp.TextEdit[]) =>
    edited(
      file,
      edits.map(({ range, newText }) => ({ ...range, newText })),
    );
  const outputs = (edit: lsp.WorkspaceEdit | null | undefined) =>
    Object.fromEntries(
      Object.entries(edit?.changes ?? {}).map(([uri, edits]) => [
        fileURLToPath(uri),
        withEdits(fileURLToPath(uri), edits),
      ]),
    );
  const located = ({ uri, range }: lsp.Location) => spanOf(fileURLToPath(uri), range);

  return {
    stop: server.stop,
    open: (file, text = textOf(file)) => (open.set(file, text), server.open(file, text)),
    close: (file) => (open.delete(file), server.close(file)),
    findings: async (file) =>
      (await server.findings(file)).map((diagnostic) => ({
        ...spanOf(file, diagnostic.range),
        rule: diagnostic.code as string | undefined,
        isError: diagnostic.severity === 1,
        message: diagnostic.message as string,
        related: (diagnostic.relatedInformation ?? []).map(({ location }) => located(location)),
        fixes: async () =>
          (await server.fixes(file, diagnostic)).map(({ title, edit }) => ({ title, output: outputs(edit)[file]! })),
      })),
    async fixAll(file) {
      const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
      const context = { diagnostics: [], only: ["source.fixAll"] };
      const [action] = await server.ask<lsp.CodeAction[]>("codeAction", file, { range, context });
      return outputs(action?.edit)[file] ?? textOf(file);
    },
    hover: async (file, offset) =>
      (await ask<{ contents: lsp.MarkupContent }>("hover", file, offset))?.contents.value ?? "",
    async complete(file, offset) {
      const items = (await ask<lsp.CompletionItem[]>("completion", file, offset)) ?? [];
      return Object.fromEntries(
        items.map(({ label, textEdit }) => [label, withEdits(file, [textEdit as lsp.TextEdit])]),
      );
    },
    definition: async (file, offset) => ((await ask<lsp.Location[]>("definition", file, offset)) ?? []).map(located),
    async rename(file, offset, newName) {
      if (!(await ask("prepareRename", file, offset))) return {};
      return outputs(await ask<lsp.WorkspaceEdit>("rename", file, offset, { newName }));
    },
  };
}

export const CLIENTS: Record<string, (root: string) => Client | Promise<Client>> = {
  "tsserver on TypeScript 5": () => tsserverClient(5),
  "tsserver on TypeScript 6": () => tsserverClient(6),
  "the language server": lspClient,
};
