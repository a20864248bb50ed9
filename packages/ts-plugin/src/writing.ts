import type ts from "typescript";
import { type Context, spanOf } from "./context.ts";
import type { Features } from "./proxy.ts";

/** Hover and completion. */
export function writingFeatures({ typescript, editor }: Context): Features {
  const kind = typescript.ScriptElementKind.string;

  return {
    getQuickInfoAtPosition(own, fileName, position) {
      const hover = editor().hover(fileName, position);
      if (!hover) return own();
      const info = own() ?? { kind, kindModifiers: "", textSpan: spanOf(hover.range), displayParts: [] };
      const before = info.documentation ?? [];
      return { ...info, documentation: [...before, textPart((before.length > 0 ? "\n\n" : "") + hover.markdown)] };
    },
    getCompletionsAtPosition(own, fileName, position) {
      const completion = editor().completion(fileName, position);
      if (!completion) return own();
      const info = own() ?? {
        isGlobalCompletion: false,
        isMemberCompletion: false,
        isNewIdentifierLocation: false,
        entries: [],
      };
      const entries = completion.items.map(({ name, text }) => ({
        name,
        kind,
        sortText: "0",
        insertText: text,
        replacementSpan: spanOf(completion.range),
      }));
      // Where the SDK's types know the names, TypeScript lists them as well.
      const names = new Set(entries.map(({ name }) => name));
      const others = info.entries.filter((entry) => entry.kind !== kind || !names.has(entry.name));
      return { ...info, entries: [...entries, ...others] };
    },
    getCompletionEntryDetails(own, fileName, position, name) {
      const item = editor()
        .completion(fileName, position)
        ?.items.find((candidate) => candidate.name === name);
      if (!item) return own();
      return { name, kind, kindModifiers: "", displayParts: [], documentation: [textPart(item.describe())] };
    },
  };
}

function textPart(text: string): ts.SymbolDisplayPart {
  return { kind: "text", text };
}
