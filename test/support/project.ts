import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Preset, Settings } from "../../packages/core/src/config/settings.ts";
import type { Analysis } from "../../packages/core/src/findings/engine-types.ts";
import type { Finding } from "../../packages/core/src/findings/finding.ts";
import { createLinter } from "../../packages/core/src/linter.ts";

/** File contents by relative path. */
export type Files = Readonly<Record<string, string>>;

export interface ProjectOptions {
  /** The `dependencies` of the project's package.json, unless the files bring their own. */
  readonly versions?: Readonly<Record<string, string>>;
  /** Written to tool-use.config.json. */
  readonly config?: object;
  readonly preset?: Preset;
  readonly targetModel?: string;
  /** Replaces the set of rules that run. */
  readonly rules?: Settings["rules"];
  readonly textTest?: boolean;
}

export interface FileFinding extends Finding {
  /** Relative to the project. */
  readonly file: string;
  readonly line: number;
  /** The source text that the finding points at. */
  readonly excerpt: string;
}

export interface TestProject {
  readonly root: string;
  readonly linter: ReturnType<typeof createLinter>;
  /** Throws if the file doesn't parse or the configuration is bad, so that a broken test can't pass as a clean one. */
  lint(file: string): ReturnType<TestProject["linter"]["lint"]>;
  findingsIn(file: string): FileFinding[];
}

const LINTED = /\.(?:[cm]?[jt]sx?|jsonc?|ya?ml)$/;
const NOT_LINTED = /(?:^|\/)(?:node_modules\/|(?:package(?:-lock)?|tsconfig|tool-use\.config)\.json$|pnpm-)/;

export function lintedFiles(files: Files): string[] {
  return Object.keys(files).filter((file) => LINTED.test(file) && !NOT_LINTED.test(file));
}

/** Writes the files to a temporary folder, which lasts for as long as `use` runs. */
export function withProject<Result>(
  files: Files,
  options: ProjectOptions,
  use: (project: TestProject) => Result,
): Result {
  const { versions = {}, config, preset, targetModel, rules, textTest } = options;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tool-use-test-")));
  const contents = {
    "package.json": JSON.stringify({ private: true, dependencies: versions }),
    "tool-use.config.json": JSON.stringify(config ?? {}),
    ...files,
  };
  try {
    for (const [file, text] of Object.entries(contents)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    const linter = createLinter();
    const lint: TestProject["lint"] = (file) => {
      const result = linter.lint(join(root, file), { preset, targetModel, rules, textTest });
      const problem = result.failure ?? result.configError;
      if (problem) throw new Error(`${file}: ${problem.message}\n${files[file]}`);
      return result;
    };
    const findingsIn = (file: string): FileFinding[] => {
      const { text, findings } = lint(file);
      return findings.map((finding) => ({
        ...finding,
        file,
        line: text.slice(0, finding.range[0]).split("\n").length,
        excerpt: text.slice(...finding.range),
      }));
    };
    return use({ root, linter, lint, findingsIn });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** The findings of every source and data file, in the order of `files`. */
export function lintFiles(files: Files, options: ProjectOptions = {}): FileFinding[] {
  return withProject(files, options, (project) => lintedFiles(files).flatMap((file) => project.findingsIn(file)));
}

/** What the engine sees of one file. The text test is off unless the options turn it on. */
export function analyseFiles(files: Files, entry: string, options: ProjectOptions = {}): Analysis {
  return withProject(files, { textTest: false, ...options }, (project) => {
    const { analysis } = project.lint(entry);
    if (!analysis) throw new Error(`${entry} was not analysed.`);
    return analysis;
  });
}
