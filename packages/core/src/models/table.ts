import { MODEL_ROWS, type ModelRow } from "./rows.ts";
import { type Spelling, datedId, readSpelling, spellLike, withoutDate } from "./spelling.ts";
import type { CustomModel, ModelFacts, ModelStatus, ModelTable, Platform } from "./types.ts";

/** The day on which the rows were last checked. Nothing is ever compared with the clock. */
export const MODEL_TABLE_DATE = "2027-01-04";

const UNKNOWN: ModelStatus = { kind: "unknown" };

const rowsByName = new Map(
  MODEL_ROWS.flatMap((row) => [row.id, datedId(row), ...(row.aliases ?? [])].map((name) => [name, row] as const)),
);
// Gateways leave the date out. Reversed, so that the newest snapshot wins.
const rowsByStem = new Map(MODEL_ROWS.toReversed().map((row) => [withoutDate(row.id), row]));

function rowOf({ form, name }: Spelling): ModelRow | undefined {
  return rowsByName.get(name) ?? (form === "gateway" ? rowsByStem.get(name) : undefined);
}

/** The platforms that both the client and the id's spelling allow. */
function narrow(platforms: readonly Platform[], spelling: Spelling): readonly Platform[] {
  const remaining = platforms.filter((platform) => spelling.platforms.includes(platform));
  // A plain id names its model on any platform. Another platform's id means a proxy, of which nothing is known.
  return remaining.length === 0 && spelling.form === "plain" ? platforms : remaining;
}

function statusOn(row: ModelRow, platform: Platform): ModelStatus {
  if (!row.status) return { kind: "active" };
  if (platform === "anthropic" || platform === "foundry") return row.status;
  return (platform === "gateway" ? undefined : row[platform]?.status) ?? UNKNOWN;
}

function strictOn(row: ModelRow, platform: Platform): boolean | undefined {
  if (platform === "anthropic") return row.strict;
  return platform === "bedrock" ? row.bedrock?.strict : undefined;
}

function agreed<Fact>(facts: readonly Fact[]): Fact | undefined {
  return facts.every((fact) => fact === facts[0]) ? facts[0] : undefined;
}

function factsOf(row: ModelRow, platforms: readonly Platform[]): ModelFacts {
  const statuses = platforms.map((platform) => statusOn(row, platform));
  const kind = agreed(statuses.map((status) => status.kind));
  // A gateway may repair what the model rejects.
  const direct = platforms.includes("gateway") ? undefined : row;
  return {
    id: row.id,
    platforms,
    forcing: row.forcing || direct?.forcing,
    manualThinking: row.manualThinking || direct?.manualThinking,
    adaptiveThinking: direct?.adaptiveThinking,
    betweenTools: direct?.betweenTools,
    strict: agreed(platforms.map((platform) => strictOn(row, platform))),
    datedComputerUse:
      platforms.includes("bedrock") && row.bedrock?.mayTakeDatedComputerUse ? undefined : direct?.datedComputerUse,
    nonstandardKeywords: direct?.nonstandardKeywords,
    status: agreed(statuses) ?? { kind: kind ?? "unknown" },
    replacement: row.replacement,
  };
}

function overlay(facts: ModelFacts, { status, ...custom }: CustomModel): ModelFacts {
  return { ...facts, ...custom, status: status && status !== facts.status.kind ? { kind: status } : facts.status };
}

export function createModelTable(custom: Readonly<Record<string, CustomModel>> = {}): ModelTable {
  const asWritten = new Map(Object.entries(custom));
  // An entry under any Claude API id of a shipped model holds for all of that model's spellings.
  const byId = new Map([...asWritten].map(([id, model]) => [rowsByName.get(id)?.id ?? id, model]));
  const added = [...byId.keys()].filter((id) => !rowsByName.has(id));

  return {
    ids: [...added, ...MODEL_ROWS.map(({ id }) => id)],

    find(written, possible) {
      const spelling = readSpelling(written);
      const platforms = narrow(possible, spelling);
      const row = rowOf(spelling);
      const id = row?.id ?? (asWritten.has(written) ? written : spelling.name);
      const configured = asWritten.get(written) ?? byId.get(id);
      if (row && platforms.length > 0) return overlay(factsOf(row, platforms), configured ?? {});
      // The configuration's word holds behind any base URL.
      return (
        configured &&
        overlay(factsOf({ id, source: "configuration" }, platforms.length > 0 ? platforms : ["gateway"]), configured)
      );
    },

    isClaude: (written) => /(?:^|[./:])claude-/.test(written) || asWritten.has(written),

    spell(id, like) {
      const spelling = readSpelling(like);
      const row = rowsByName.get(id);
      if (row) return spellLike(row, spelling);
      return readSpelling(id).form === spelling.form ? id : undefined;
    },
  };
}
