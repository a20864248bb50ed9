import type { Source } from "../../modules/source.ts";
import type { Imported, Skeleton, Unit } from "../../modules/text-test/signs.ts";
import { declaredNames, exportedName } from "./nodes.ts";
import { outlineOf } from "./outline.ts";

export function skeletonOf(source: Source): Skeleton {
  const { parts } = outlineOf(source);
  const imports = new Map<string, Imported>();
  const exports = new Map<string, string | Unit | Imported>();
  for (const { node, unit } of parts) {
    if (node.type === "ImportDeclaration") {
      for (const entry of node.specifiers) {
        const whole = entry.type === "ImportDefaultSpecifier" ? "default" : undefined;
        const name = entry.type === "ImportSpecifier" ? exportedName(entry.imported) : whole;
        imports.set(entry.local.name, { specifier: node.source.value, name });
      }
    } else if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const name = declaration.type.endsWith("Declaration") ? declaredNames(node)[0] : undefined;
      exports.set("default", declaration.type === "Identifier" ? declaration.name : (name ?? unit));
    } else if (node.type === "ExportAllDeclaration") {
      if (node.exported) exports.set(exportedName(node.exported), unit);
    } else if (node.type === "ExportNamedDeclaration") {
      for (const name of declaredNames(node)) exports.set(name, name);
      for (const entry of node.specifiers) {
        const name = exportedName(entry.local);
        exports.set(exportedName(entry.exported), node.source ? { specifier: node.source.value, name } : name);
      }
    }
  }
  return { statements: parts.map(({ unit }) => unit), imports, exports };
}
