import { suffixOf } from "@tool-use/core";
import type ts from "typescript";
import { type Context, sourceFileOf, spanOf } from "./context.ts";
import type { Features } from "./proxy.ts";

/** Go to definition and rename. tsserver can send only places in the program's own files. */
export function navigationFeatures(context: Context): Features {
  const { typescript, service, editor } = context;
  const kind = typescript.ScriptElementKind.string;

  function definitionAt(fileName: string, position: number): ts.DefinitionInfoAndBoundSpan | undefined {
    const definition = editor().definition(fileName, position);
    const definitions = (definition?.targets ?? []).flatMap(({ path, range }) => {
      const file = sourceFileOf(context, path);
      const details = { kind, name: file?.text.slice(...range) ?? "", containerKind: kind, containerName: "" };
      return file ? [{ fileName: file.fileName, textSpan: spanOf(range), ...details }] : [];
    });
    return definition && definitions.length > 0 ? { definitions, textSpan: spanOf(definition.range) } : undefined;
  }

  function programFiles(): string[] {
    const files = service.getProgram()?.getSourceFiles() ?? [];
    return files.flatMap(({ fileName, isDeclarationFile }) => (isDeclarationFile ? [] : [fileName]));
  }

  function renameAt(fileName: string, position: number, otherFiles: () => string[]): Renaming | undefined {
    const rename = editor().rename(fileName, position, otherFiles);
    if (!rename) return undefined;
    const locations: ts.RenameLocation[] = [];
    for (const mention of rename.mentions) {
      const file = sourceFileOf(context, mention.path);
      if (!file) return undefined;
      const suffixText = suffixOf(mention, rename.name) || undefined;
      locations.push({ fileName: file.fileName, textSpan: spanOf(mention.range), suffixText });
    }
    return { name: rename.name, triggerSpan: spanOf(rename.range), locations };
  }

  return {
    getDefinitionAndBoundSpan(own, fileName, position) {
      const ours = definitionAt(fileName, position);
      return ours ? { ...ours, definitions: merged(ours.definitions, own()?.definitions) } : own();
    },
    getDefinitionAtPosition(own, fileName, position) {
      const ours = definitionAt(fileName, position);
      return ours ? merged(ours.definitions, own()) : own();
    },
    getRenameInfo(own, fileName, position) {
      const rename = renameAt(fileName, position, () => []);
      if (!rename) return own();
      const { name, triggerSpan } = rename;
      return { canRename: true, displayName: name, fullDisplayName: name, kind, kindModifiers: "", triggerSpan };
    },
    findRenameLocations(own, fileName: string, position: number) {
      const rename = renameAt(fileName, position, programFiles);
      if (!rename) return own();
      // Where types tie more places to the name, they are renamed too. Otherwise TypeScript lists every equal string.
      return merged(rename.locations, service.getRenameInfo(fileName, position, {}).canRename ? own() : []);
    },
  };
}

interface Renaming {
  readonly name: string;
  readonly triggerSpan: ts.TextSpan;
  readonly locations: readonly ts.RenameLocation[];
}

function merged<Span extends ts.DocumentSpan>(ours: readonly Span[] = [], others: readonly Span[] = []): Span[] {
  const keyOf = ({ fileName, textSpan }: Span): string => `${textSpan.start} ${fileName}`;
  const known = new Set(ours.map(keyOf));
  return [...ours, ...others.filter((span) => !known.has(keyOf(span)))];
}
