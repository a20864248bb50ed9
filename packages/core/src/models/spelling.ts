import type { ModelRow } from "./rows.ts";
import type { Platform } from "./types.ts";

/** An id taken apart. `name` is in the Claude API's spelling. */
export interface Spelling {
  readonly form: "plain" | "bedrock" | "vertex" | "gateway";
  readonly name: string;
  /** The platforms that take an id of this form. */
  readonly platforms: readonly Platform[];
  /** What comes before the name in a Bedrock id, such as `us.anthropic.`. An ARN has none that can be reused. */
  readonly prefix?: string;
}

const ARN = /^arn:[\w-]+:bedrock:[^/]*:(?:foundation-model|inference-profile)\//;
const BEDROCK = /^((?:[a-z-]+\.)?anthropic\.)(claude-[a-z\d-]+?)(?:-v\d(?::\d)?)?$/;
const VERTEX = /^(claude-[a-z\d-]+?)(?:-v\d)?@(\d{8})$/;
const GATEWAY = /^anthropic\/(claude-[a-z\d.-]+?)(?:-fast|-batch|:[a-z]+)?$/;
const DATED = /-\d{8}$/;

export function readSpelling(written: string): Spelling {
  const id = written.replace(/\[1m\]$/, "");
  const [, prefix, onBedrock] = BEDROCK.exec(id.replace(ARN, "")) ?? [];
  if (onBedrock) {
    return { form: "bedrock", name: onBedrock, platforms: ["bedrock"], prefix: ARN.test(id) ? undefined : prefix };
  }
  const [, onVertex, date] = VERTEX.exec(id) ?? [];
  if (onVertex) return { form: "vertex", name: `${onVertex}-${date}`, platforms: ["vertex"] };
  const [, onGateway] = GATEWAY.exec(id) ?? [];
  if (onGateway) return { form: "gateway", name: onGateway.replaceAll(".", "-"), platforms: ["gateway"] };
  const notOnVertex = DATED.test(id) || /(?:-latest|-0|\.\d)$/.test(id);
  return {
    form: "plain",
    name: id,
    platforms: notOnVertex ? ["anthropic", "foundry"] : ["anthropic", "vertex", "foundry"],
  };
}

export const withoutDate = (id: string): string => id.replace(DATED, "");

export const datedId = ({ id, snapshot }: ModelRow): string => (snapshot ? `${id}-${snapshot}` : id);

/** The row's id in the form of another, or `undefined` where that isn't known. */
export function spellLike(row: ModelRow, like: Spelling): string | undefined {
  switch (like.form) {
    case "plain":
      return DATED.test(like.name) ? datedId(row) : row.id;
    case "bedrock":
      return like.prefix && row.bedrock?.id && like.prefix + row.bedrock.id;
    case "vertex":
      return datedId(row).replace(/-(\d{8})$/, "@$1");
    case "gateway":
      return `anthropic/${withoutDate(row.id).replace(/(\d)-(\d)/, "$1.$2")}`;
  }
}
