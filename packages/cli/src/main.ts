#!/usr/bin/env node
import { parseArguments } from "./arguments.ts";
import { HELP } from "./help.ts";
import { print, printAside } from "./output/streams.ts";
import { printable } from "./output/text.ts";
import { NAME, VERSION } from "./product.ts";
import { UsageError } from "./usage-error.ts";

/** Each command is loaded only when it is asked for. Gives the exit status, or nothing while a server runs on. */
async function run(argv: string[]): Promise<number | undefined> {
  const args = parseArguments(argv);
  switch (args.command) {
    case "help":
      await print(HELP);
      return 0;
    case "version":
      await print(`${VERSION}\n`);
      return 0;
    case "lint":
      return (await import("./commands/lint.ts")).lint(args);
    case "list":
      return (await import("./commands/list.ts")).list(args);
    case "explain":
      return (await import("./commands/explain.ts")).explain(args);
    case "mcp":
      return (await import("./commands/mcp.ts")).mcp(args);
    case "lsp":
      (await import("./lsp/server.ts")).startLanguageServer();
      return undefined;
  }
}

async function fail(error: unknown): Promise<number> {
  const lines =
    error instanceof UsageError
      ? [error.message, ...error.details]
      : ((error instanceof Error && error.stack) || String(error)).split("\n");
  await printAside(lines.map((line, index) => (index === 0 ? `${NAME}: ` : "") + printable(line)));
  return 2;
}

const status = await run(process.argv.slice(2)).catch(fail);
// All output is flushed by now. A worker that is still starting, or a server's stray child, must not keep us waiting.
if (status !== undefined) process.exit(status);
