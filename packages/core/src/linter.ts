import { basename, dirname } from "node:path";
import { signs } from "./adapters/signs.ts";
import { CONFIG_FILE_NAME, type ConfigError, type Overrides, settingsOf } from "./config/config.ts";
import { createConfigFinder } from "./config/finder.ts";
import type { Settings } from "./config/settings.ts";
import type { Analysis } from "./findings/engine-types.ts";
import { createEngine } from "./findings/engine.ts";
import type { Finding } from "./findings/finding.ts";
import { withoutSuppressed } from "./findings/suppressions.ts";
import { ABSENT } from "./modules/disk.ts";
import { withoutBom } from "./modules/file-kinds.ts";
import { createNodeHost } from "./modules/node-host.ts";
import type { HostTree, Project } from "./modules/project-types.ts";
import { createProject } from "./modules/project.ts";
import type { SourceFailure } from "./modules/source.ts";
import { isMockedTest } from "./modules/test-files.ts";

export interface LintOptions extends Overrides {
  /** The file's text, where the host holds it. */
  readonly text?: string;
  readonly tree?: HostTree;
  /** `false` leaves disable comments to the host. */
  readonly comments?: boolean;
  /** `false` analyses a file even if the text test rejects it, so that the test itself can be checked. */
  readonly textTest?: boolean;
  /** `true` reports a syntax error even in a file that the text test rejects. */
  readonly alwaysParse?: boolean;
  /** `false` lints a file even if the configuration ignores it. */
  readonly ignores?: boolean;
}

/** Why a file was not linted. `internal` is a bug of ours. */
export interface LintFailure extends Omit<SourceFailure, "failure"> {
  readonly failure: SourceFailure["failure"] | "internal";
}

export interface LintResult {
  readonly path: string;
  /** Without a byte order mark. Offsets count in this text. */
  readonly text: string;
  readonly findings: Finding[];
  readonly failure?: LintFailure;
  /** With a bad configuration, the findings are those of the default one. */
  readonly configError?: ConfigError;
  readonly ignored?: boolean;
  /** Absent when the text test rejects the file. */
  readonly analysis?: Analysis;
}

export interface FileSettings {
  readonly settings: Settings;
  readonly ignored: boolean;
  readonly configPath?: string;
  readonly configError?: ConfigError;
}

/** The one entry of every host. Paths are absolute. */
export interface Linter {
  readonly project: Project;
  /** Never throws. */
  lint(path: string, options?: LintOptions): LintResult;
  /** Whether `lint` would have nothing to say of the file on disk, as the text test rejects it. Never throws. */
  isBlank(path: string): boolean;
  settingsFor(path: string, overrides?: Overrides): FileSettings;
  /** Call it when a file changes, or with no path when any may have. */
  invalidate(path?: string): void;
}

export function createLinter(host = createNodeHost()): Linter {
  const project = createProject(host, signs);
  const engine = createEngine(project);
  const configs = createConfigFinder((path) => (host.stamp(path) === ABSENT ? undefined : textOf(path)));

  function textOf(path: string): string | SourceFailure {
    const loaded = project.read(path) ?? project.load(path);
    return typeof loaded === "string" || "failure" in loaded ? loaded : loaded.text;
  }

  function lintText(path: string, text: string, options: LintOptions): Partial<LintResult> {
    const isTested = options.textTest !== false;
    if (isTested && !options.alwaysParse && !project.reaches(path, text)) return {};
    if (isMockedTest(path, text)) return {};
    const source = project.adopt(path, text, options.tree);
    if ("failure" in source) return { failure: source };
    if (isTested && !project.codeLeads(source)) return {};
    const analysis = engine.analyse(source, settingsOf(configs.find(dirname(path)).config, options));
    const findings = options.comments === false ? [...analysis.findings] : withoutSuppressed(analysis.findings, source);
    return { findings, analysis };
  }

  function lint(path: string, options: LintOptions = {}): LintResult {
    let result: LintResult = { path, text: withoutBom(options.text ?? ""), findings: [] };
    try {
      const { error, ignores } = configs.find(dirname(path));
      if (error) result = { ...result, configError: error };
      if (options.ignores !== false && ignores(path)) return { ...result, ignored: true };

      const text = options.text === undefined ? textOf(path) : result.text;
      if (typeof text !== "string") return { ...result, failure: text };
      result = { ...result, text };
      return { ...result, ...lintText(path, text, options) };
    } catch (error) {
      const message = `tool-use hit a bug of its own and skipped this file (${String(error)}). Please report it.`;
      return { ...result, failure: { path, failure: "internal", message, range: [0, 0] } };
    }
  }

  function settingsFor(path: string, overrides?: Overrides): FileSettings {
    const { config, error, ignores, path: configPath } = configs.find(dirname(path));
    return { settings: settingsOf(config, overrides), ignored: ignores(path), configPath, configError: error };
  }

  function isBlank(path: string): boolean {
    try {
      const { error, ignores } = configs.find(dirname(path));
      return !error && !ignores(path) && !project.reaches(path);
    } catch {
      // Linting the file meets the same bug, and reports it for that file alone.
      return false;
    }
  }

  function invalidate(path?: string): void {
    project.invalidate(path);
    if (path === undefined || basename(path) === CONFIG_FILE_NAME) configs.invalidate();
  }

  return { project, lint, isBlank, settingsFor, invalidate };
}
