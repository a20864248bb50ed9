export interface PackageSpecifier {
  readonly name: string;
  /** The version or range of a Deno specifier. */
  readonly range: string | undefined;
  /** Empty, or starting with a slash. */
  readonly subpath: string;
}

const REGISTRY =
  /^(?:(?:npm|jsr):\/?|https?:\/\/(?:(?:cdn\.)?esm\.sh(?:\/v\d+|\/stable)?(?:\/jsr)?|esm\.run|unpkg\.com|cdn\.skypack\.dev|cdn\.jsdelivr\.net\/npm|(?:ga\.|dev\.)?jspm\.(?:io|dev)|deno\.land\/x)\/(?:npm:|\*)?)/;

/** Whether it starts as `npm:` and `https:` do. A Windows drive does not. */
export function hasScheme(specifier: string): boolean {
  return /^[a-z][a-z\d+.-]+:/.test(specifier);
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(?:\/|$)/.test(specifier);
}

/** Reads `pkg/sub`, `npm:pkg@1/sub`, `jsr:` and the addresses of the common CDNs. */
export function parseSpecifier(specifier: string): PackageSpecifier | undefined {
  const bare = specifier.replace(REGISTRY, "").replace(/[?&].*/, "");
  const [, name, range, subpath = ""] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([^/]+))?(\/.*)?$/.exec(bare) ?? [];
  return name === undefined ? undefined : { name, range: range?.replace(/%5E/i, "^"), subpath };
}

/** The one spelling by which adapters know a module. */
export function cleanSpecifier({ name, subpath }: PackageSpecifier): string {
  return name + subpath.replace(/\.[cm]?[jt]s$/, "").replace(/\/(?:index|mod|\+esm)?$/, "");
}
