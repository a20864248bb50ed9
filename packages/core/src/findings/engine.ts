import { surveyFile } from "../adapters/observer.ts";
import { Standing, type Survey } from "../adapters/survey.ts";
import type { Settings } from "../config/settings.ts";
import { holdsByDefault } from "../evaluator/certainty.ts";
import { createModelTable } from "../models/table.ts";
import type { ModelTable } from "../models/types.ts";
import type { Project } from "../modules/project-types.ts";
import type { Source } from "../modules/source.ts";
import { stepsAround } from "../records/trail.ts";
import { type Claim, collectClaims } from "./claims.ts";
import type { Analysis, Engine } from "./engine-types.ts";
import type { Finding } from "./finding.ts";
import { present } from "./present.ts";
import { type Verdict, toolKeyOf, verdictsOf, writtenAt } from "./verdicts.ts";

/** The mistakes that a file knows of by itself, for as long as what it read stays the same. */
interface Knowledge {
  readonly settings: string;
  readonly texts: ReadonlyMap<string, string | undefined>;
  readonly keys: ReadonlySet<string>;
}

const SHIPPED_MODELS = createModelTable();

function modelsOf({ models }: Settings): ModelTable {
  return models ? createModelTable(models) : SHIPPED_MODELS;
}

/** The other files that could report a claim themselves: those that the value and the request come through. */
function filesNearerTo(claim: Claim, source: Source): Set<Source> {
  const places = claim.isDefinition ? [writtenAt(claim), ...stepsAround(claim.report.at)] : [];
  if (places[0]?.source === source) return new Set();
  places.push(claim.way.call, ...claim.way.wrappers.toReversed());
  return new Set(
    places.map((place) => place.source).filter((other) => other !== source && other.language === "script"),
  );
}

export function createEngine(project: Project): Engine {
  const knowledge = new Map<string, Knowledge>();

  function decide(survey: Survey, settings: Settings, settingsId: string): Verdict[] {
    const m = survey.machine;
    const { source } = m;
    const claims = m.unmetered(() =>
      m.bounded(
        { source, node: source.program },
        () => collectClaims(survey, settings, modelsOf(settings)),
        () => [],
      ),
    );
    const verdicts = m.unmetered(() => verdictsOf(m, claims));
    const texts = new Map([...m.dependencies].map((path) => [path, project.read(path)])).set(source.path, source.text);
    const keys = new Set(verdicts.flatMap(({ key, claim }) => [key, toolKeyOf(claim) ?? key]));
    knowledge.set(source.path, { settings: settingsId, texts, keys });
    return verdicts;
  }

  function knowledgeOf(source: Source, settings: Settings, settingsId: string): Knowledge {
    const known = knowledge.get(source.path);
    if (known?.settings === settingsId && [...known.texts].every(([path, text]) => project.read(path) === text))
      return known;
    const survey = surveyFile(project, source, modelsOf(settings), settings.targetModel);
    decide(survey, settings, settingsId);
    return knowledge.get(source.path)!;
  }

  /** A mistake is reported once, by the file nearest to it that can know of it. */
  function findingsOf(survey: Survey, settings: Settings): Finding[] {
    const { source, dependencies } = survey.machine;
    if (survey.tools.length + survey.requests.length === 0) return [];
    const settingsId = JSON.stringify({ ...settings, rules: [...settings.rules] });
    const others = new Map<Source, Knowledge>();
    const knows = (other: Source, key: string): boolean => {
      if (!others.has(other)) others.set(other, knowledgeOf(other, settings, settingsId));
      return others.get(other)!.keys.has(key);
    };
    const isReportedElsewhere = ({ key, claim }: Verdict): boolean => {
      const [home, toolKey] = [claim.describes?.source, toolKeyOf(claim)];
      if (toolKey && home?.language === "script" && home !== source && knows(home, toolKey)) return true;
      return [...filesNearerTo(claim, source)].some((other) => knows(other, key));
    };
    const own = decide(survey, settings, settingsId).filter((verdict) => !isReportedElsewhere(verdict));
    for (const { texts } of others.values())
      for (const path of texts.keys()) if (path !== source.path) dependencies.add(path);
    return present(
      own.map(({ claim }) => claim),
      source,
    );
  }

  function analyse(source: Source, settings: Settings): Analysis {
    const survey = surveyFile(project, source, modelsOf(settings), settings.targetModel);
    const m = survey.machine;
    const standings = new Map(survey.tools.map(({ tool, standing }) => [tool, standing]));
    let findings: Finding[] | undefined;
    return {
      source,
      tools: [...standings.keys()],
      requests: survey.requests,
      servers: survey.servers.map(({ set }) => set),
      standingOf: (tool) => standings.get(tool) ?? Standing.sent,
      holdsByDefault: (when) => m.unmetered(() => holdsByDefault(m, when)),
      skipped: m.skipped,
      dependencies: m.dependencies,
      get findings(): Finding[] {
        return (findings ??= findingsOf(survey, settings));
      },
    };
  }

  return { analyse };
}
