import { readFileSync } from "node:fs";
import { nearest, RULE_PREFIX, rules } from "@tool-use/core";
import { print } from "../output/streams.ts";
import { paint } from "../output/text.ts";
import { UsageError } from "../usage-error.ts";

export async function explain({ rule: asked }: { readonly rule?: string }): Promise<number> {
  const ids = rules.map(({ id }) => id);
  const id = asked?.startsWith(RULE_PREFIX) ? asked.slice(RULE_PREFIX.length) : asked;
  if (id === undefined) throw new UsageError("`explain` needs a rule. The rules are:", ruleList());
  if (!ids.includes(id)) {
    const near = nearest(id, ids);
    const unknown = `There is no rule "${id}".`;
    throw near
      ? new UsageError(`${unknown} Did you mean \`${near}\`?`)
      : new UsageError(`${unknown} The rules are:`, ruleList());
  }

  // The package holds docs/ beside dist/, where this code runs.
  const page = readFileSync(new URL(`../docs/rules/${id}.md`, import.meta.url), "utf8");
  await print(page.replace(/^<!--.*-->\n+/gm, "").replace(/^#+ .*/gm, (heading) => paint("bold", heading)));
  return 0;
}

function ruleList(): string[] {
  const width = Math.max(...rules.map(({ id }) => id.length));
  return rules.map(({ id, tier, summary }) => `  ${id.padEnd(width)}  ${tier.padEnd(6)}  ${summary}`);
}
