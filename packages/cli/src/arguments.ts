import { parseArgs } from "node:util";
import type { Preset } from "@tool-use/core";
import { UsageError } from "./usage-error.ts";

const OPTIONS = {
  format: { type: "string", short: "f" },
  preset: { type: "string" },
  fix: { type: "boolean" },
  quiet: { type: "boolean" },
  "max-warnings": { type: "string" },
  "target-model": { type: "string" },
  "stdin-filename": { type: "string" },
  "min-coverage": { type: "string" },
  timeout: { type: "string" },
  threads: { type: "string" },
  stdio: { type: "boolean" },
  // Editors add it when they start a language server, and the server's library reads it.
  clientProcessId: { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

const REPORTING = ["format", "preset", "quiet", "max-warnings"] as const;
const READING = ["stdin-filename", "threads"] as const;

/** The options that each command takes. */
const COMMANDS = {
  lint: [...REPORTING, ...READING, "fix", "target-model"],
  list: ["format", ...READING, "min-coverage"],
  explain: [],
  mcp: [...REPORTING, "timeout"],
  lsp: ["stdio", "clientProcessId"],
} satisfies Record<string, (keyof typeof OPTIONS)[]>;

const SUBCOMMANDS = ["list", "explain", "mcp", "lsp"] as const;
const LINT_FORMATS = ["stylish", "json", "sarif", "github"] as const;
const SEE_HELP = "Run `tool-use-lint --help` for the options and examples.";

export type LintFormat = (typeof LINT_FORMATS)[number];

export interface ReportArguments {
  readonly format: LintFormat;
  readonly preset?: Preset;
  readonly targetModel?: string;
  readonly quiet: boolean;
  readonly maxWarnings?: number;
}

export interface InputArguments {
  readonly paths: readonly string[];
  readonly stdinFilename?: string;
  readonly threads?: number;
}

export interface LintArguments extends ReportArguments, InputArguments {
  readonly fix: boolean;
}

export interface ListArguments extends InputArguments {
  readonly format: "table" | "json";
  readonly minCoverage?: number;
}

export interface McpArguments extends ReportArguments {
  readonly server: string;
  readonly serverArguments: string[];
  readonly timeout: number;
}

export type Arguments =
  | { readonly command: "help" | "version" | "lsp" }
  | { readonly command: "explain"; readonly rule?: string }
  | ({ readonly command: "lint" } & LintArguments)
  | ({ readonly command: "list" } & ListArguments)
  | ({ readonly command: "mcp" } & McpArguments);

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true; tokens: true }>>;
type Values = Parsed["values"];

export function parseArguments(args: string[]): Arguments {
  const { values, positionals, tokens } = parse(args);
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  // After `--`, "list" is a path.
  const first = tokens.find(({ kind }) => kind !== "option");
  const subcommand = SUBCOMMANDS.find((name) => first?.kind === "positional" && first.value === name);
  const command = subcommand ?? "lint";
  const operands = positionals.slice(subcommand ? 1 : 0);

  const stray = Object.keys(values).find((name) => !(COMMANDS[command] as string[]).includes(name));
  if (stray) {
    throw new UsageError(`--${stray} does not apply to ${subcommand ? `\`${subcommand}\`` : "linting files"}.`, [
      SEE_HELP,
    ]);
  }

  switch (command) {
    case "lint":
      if (values.fix && operands.includes("-"))
        throw new UsageError("--fix can't rewrite standard input. Name a file.");
      return { command, ...reporting(values), ...input(values, operands), fix: values.fix ?? false };
    case "list": {
      const format = oneOf(values, "format", ["table", "json"]) ?? "table";
      const minCoverage = numberOf(values, "min-coverage", /^(100|\d{1,2}(\.\d+)?)%?$/, "a percentage from 0 to 100");
      return { command, ...input(values, operands), format, minCoverage };
    }
    case "explain":
      if (operands.length > 1) throw new UsageError("`explain` takes one rule.");
      return { command, rule: operands[0] };
    case "mcp": {
      const [server, ...serverArguments] = operands;
      if (!server) throw new UsageError("`mcp` needs the command that starts the server, as in: mcp -- node server.js");
      const timeout = numberOf(values, "timeout", /^(?=.*[1-9])\d{1,5}(\.\d+)?$/, "a number of seconds above 0") ?? 30;
      return { command, ...reporting(values), server, serverArguments, timeout };
    }
    case "lsp":
      if (!values.stdio || operands.length > 0) throw new UsageError("Start the language server with: lsp --stdio");
      return { command };
  }
}

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    // Node's further sentences are about the syntax of arguments in general.
    const [cause] = (error as Error).message.split(/\.(?:\s|$)/);
    throw new UsageError(`${cause}.`, [SEE_HELP]);
  }
}

function reporting(values: Values): ReportArguments {
  const maxWarnings = numberOf(values, "max-warnings", /^(\d+|-1)$/, "a whole number");
  return {
    format: oneOf(values, "format", LINT_FORMATS) ?? "stylish",
    preset: oneOf(values, "preset", ["recommended", "strict"]),
    targetModel: values["target-model"],
    quiet: values.quiet ?? false,
    // As in ESLint, -1 is no limit.
    maxWarnings: maxWarnings === -1 ? undefined : maxWarnings,
  };
}

function input(values: Values, paths: readonly string[]): InputArguments {
  const stdinFilename = values["stdin-filename"];
  if (stdinFilename !== undefined && !paths.includes("-"))
    throw new UsageError('--stdin-filename needs "-" as a path.');
  const threads = numberOf(values, "threads", /^[1-9]\d?$/, "a whole number from 1 to 99");
  return { paths: paths.length > 0 ? paths : ["."], stdinFilename, threads };
}

function oneOf<const Choice extends string>(
  values: Values,
  name: keyof Values,
  choices: readonly Choice[],
): Choice | undefined {
  const given = values[name];
  const choice = choices.find((candidate) => candidate === given);
  if (given !== undefined && !choice)
    throw new UsageError(`--${name} can't be "${given}". Use one of: ${choices.join(", ")}.`);
  return choice;
}

function numberOf(values: Values, name: keyof Values, pattern: RegExp, expected: string): number | undefined {
  const given = values[name];
  if (typeof given !== "string") return undefined;
  if (!pattern.test(given)) throw new UsageError(`--${name} must be ${expected}, not "${given}".`);
  return Number.parseFloat(given);
}
