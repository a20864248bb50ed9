import { LRUCache } from "lru-cache";
import { kindOf, withoutBom } from "./file-kinds.ts";
import { createFiles } from "./files.ts";
import type { Host } from "./host.ts";
import type { HostTree, Project, Resolution } from "./project-types.ts";
import { readableText, type Source, type SourceFailure } from "./source.ts";
import { scanImports } from "./text-test/scan.ts";
import { createReach } from "./text-test/reach.ts";
import type { Signs } from "./text-test/signs.ts";

/** A tree and what the evaluator hangs on it weigh some thirty times their text. */
const PARSED_CHARACTERS = 3_000_000;

interface Parsed {
  readonly text: string;
  readonly result: Source | SourceFailure;
}

export function createProject(host: Host, signs: Signs): Project {
  const files = createFiles(host);
  const reach = createReach({ files, signs, load, resolve });
  const parsed = new LRUCache<string, Parsed>({
    maxSize: PARSED_CHARACTERS,
    sizeCalculation: ({ text, result }) => 1000 + ("failure" in result ? text.length >> 4 : text.length),
  });
  const hostSources = new WeakMap<HostTree["program"], Source>();
  let adopted: { readonly path: string; readonly text: string } | undefined;
  let allMayHaveChanged = false;

  /** Deferred from `invalidate()`, since many files need no resolution at all. */
  function refreshHost(): void {
    if (allMayHaveChanged) host.refresh();
    allMayHaveChanged = false;
  }

  function read(path: string): string | undefined {
    return readableText(files.contentOf(path));
  }

  /** A path has two slots, so that a host's text and the file on disk don't push each other out. */
  function parse(path: string, text: string, slot: "file" | "host"): Source | SourceFailure {
    const known = [`file:${path}`, `host:${path}`].map((key) => parsed.get(key)).find((entry) => entry?.text === text);
    if (known) return known.result;
    const result = host.parse(path, text);
    parsed.set(`${slot}:${path}`, { text, result });
    return result;
  }

  function load(path: string): Source | SourceFailure {
    const content = files.contentOf(path);
    return typeof content === "string" ? parse(path, content, "file") : content;
  }

  function adoptTree(path: string, text: string, { program, comments }: HostTree): Source {
    const known = hostSources.get(program);
    if (known?.path === path && known.text === text) return known;
    const source: Source = { path, text, language: "script", program, comments };
    hostSources.set(program, source);
    return source;
  }

  function resolve(specifier: string, importer: string): Resolution {
    refreshHost();
    const resolution = host.resolve(specifier, importer);
    // In a library's own repository, its examples still mean the library.
    return resolution.kind === "file" && resolution.ofPackage && signs.isLibrary(specifier)
      ? { kind: "package", specifier }
      : resolution;
  }

  return {
    ...reach,
    read,
    load,
    resolve,
    adopt(path, hostText, tree) {
      const text = withoutBom(hostText);
      adopted = { path, text };
      return tree ? adoptTree(path, text, tree) : parse(path, text, "host");
    },
    versionsOf(packageName, importer) {
      refreshHost();
      const text = (adopted?.path === importer ? adopted.text : read(importer)) ?? "";
      const mayPin = kindOf(importer) === "script" && text.includes(`${packageName}@`);
      return host.versionsOf(packageName, importer, mayPin ? scanImports(text).map((link) => link.specifier) : []);
    },
    invalidate(path) {
      files.invalidate(path);
      if (path === undefined || path === adopted?.path) adopted = undefined;
      if (path === undefined) allMayHaveChanged = true;
      reach.invalidate(path === undefined || host.refresh(path) ? undefined : path);
    },
  };
}
