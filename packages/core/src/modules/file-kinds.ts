export type FileKind = "script" | "component" | "json" | "yaml";

/** What a file's name says that it holds. A component keeps its code in `<script>` blocks. */
export function kindOf(path: string): FileKind | undefined {
  if (/\.(?:[cm]?[jt]s|[jt]sx)$/i.test(path)) return "script";
  if (/\.jsonc?$/i.test(path)) return "json";
  if (/\.ya?ml$/i.test(path)) return "yaml";
  return /\.(?:vue|svelte|astro)$/i.test(path) ? "component" : undefined;
}

export function isData(path: string): boolean {
  const kind = kindOf(path);
  return kind === "json" || kind === "yaml";
}

export function withoutBom(text: string): string {
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}
