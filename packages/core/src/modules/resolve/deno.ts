import { dirname, resolve } from "node:path";
import { fieldsOf, filesAbove, stringAt, type Layout } from "./layout.ts";
import { isRelative } from "./specifier.ts";

export const IMPORT_MAPS = ["deno.json", "deno.jsonc", "import_map.json"];
const mapsAbove = filesAbove(...IMPORT_MAPS);

/** What the nearest import map makes of a specifier: another specifier, or an absolute path. */
export function applyImportMap(layout: Layout, specifier: string, folder: string): string | undefined {
  for (const config of layout.memo(mapsAbove, folder)) {
    const linked = stringAt(layout.fields(config), "importMap");
    const file = linked === undefined ? config : resolve(dirname(config), linked);
    const imports = fieldsOf(layout.fields(file).imports);
    const [key] = Object.keys(imports)
      .filter((key) => specifier === key || specifier.startsWith(key.endsWith("/") ? key : `${key}/`))
      .sort((a, b) => b.length - a.length);
    const target = key && stringAt(imports, key);
    if (!key || !target) continue;
    const mapped = target + specifier.slice(key.length);
    return isRelative(mapped) ? resolve(dirname(file), mapped) : mapped;
  }
  return undefined;
}
