import { type ExtensionContext, extensions, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

const LANGUAGES = ["typescript", "typescriptreact", "javascript", "javascriptreact", "json", "jsonc", "yaml"];
/** The names by which a `tsconfig.json` can list the tsserver plugin. */
const PLUGIN_NAMES = ["tool-use-lint", "typescript-plugin-tool-use"];

interface TypeScriptExtension {
  getAPI?(version: 0): { configurePlugin(name: string, configuration: object): void } | undefined;
}

let client: LanguageClient | undefined;

/** Everything comes from the language server, so nothing depends on which TypeScript the editor runs. */
export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    "toolUse",
    "tool-use",
    { module: context.asAbsolutePath("server/cli.js"), args: ["lsp"], transport: TransportKind.stdio },
    {
      documentSelector: LANGUAGES.map((language) => ({ scheme: "file", language })),
      initializationOptions: () => ({ findings: workspace.getConfiguration("toolUse").get("findings") }),
      synchronize: { configurationSection: "toolUse" },
      middleware: {
        // The client turns "nothing of mine here" into an error, which would show beside TypeScript's own reason.
        prepareRename: (document, position, token, next) =>
          Promise.resolve(next(document, position, token)).catch(() => undefined),
      },
    },
  );
  await client.start();
  await turnOffTsserverPlugin();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}

/** A plugin that a `tsconfig.json` lists would show everything a second time. */
async function turnOffTsserverPlugin(): Promise<void> {
  const typescript = extensions.getExtension<TypeScriptExtension | undefined>("vscode.typescript-language-features");
  const api = (await typescript?.activate())?.getAPI?.(0);
  for (const name of PLUGIN_NAMES) api?.configurePlugin(name, { enabled: false });
}
