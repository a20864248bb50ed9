import type { Linter, Rule } from "eslint";

export interface ToolUsePlugin {
  readonly meta: { readonly name: string; readonly version: string; readonly namespace: string };
  readonly rules: Record<string, Rule.RuleModule>;
  readonly configs: {
    /** Faults are errors and risks are warnings. */
    readonly recommended: Linter.Config;
    /** Faults and risks are errors, and advice is a warning. */
    readonly strict: Linter.Config;
  };
  /** The rule levels of the `tool-use.config.json` at or above `folder`, which defaults to the working directory. */
  readonly fromConfigFile: (folder?: string) => Linter.Config;
}

declare const plugin: ToolUsePlugin;

export default plugin;
export { plugin as "module.exports" };
