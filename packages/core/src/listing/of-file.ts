import { type Data, type Gap, gapsOf, jsonOf, originOf, stringOf, type Trail } from "../evaluator/data.ts";
import type { Analysis, RequestSighting } from "../findings/engine-types.ts";
import { createLineIndex, type LineIndex } from "../modules/lines.ts";
import { isWithin, type Place, placeId, rangeOf, type Source } from "../modules/source.ts";
import { isForced, type ModelUse, type Request } from "../records/request.ts";
import type { Tool } from "../records/tool.ts";
import { append } from "../text/multimap.ts";
import type { Inventory, ListedRequest, ListedTool, Location, Unresolved } from "./types.ts";

/** A gap, with the path of the field that it is in. */
type FieldGap = Gap & { readonly path: string };

const lineIndexes = new WeakMap<Source, LineIndex>();

function locate({ source, node }: Place): Location {
  let lines = lineIndexes.get(source);
  if (!lines) lineIndexes.set(source, (lines = createLineIndex(source.text)));
  return { file: source.path, line: lines.positionAt(rangeOf(node)[0]).line };
}

function unresolvedOf(gaps: readonly FieldGap[]): Unresolved[] {
  const entries = gaps.map(({ path, reason, place }) => ({ path, reason, ...locate(place) }));
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}

function gapsOfTool({ name, description, schema, type }: Tool): FieldGap[] {
  const own =
    type?.kind === "primitive" ? [] : [...gapsOf(description, "description"), ...gapsOf(schema, "inputSchema")];
  return [...gapsOf(name, "name"), ...own];
}

/** A factory's tools are told apart by where their names are written. */
function definitionOf({ at, name, namedByKey }: Tool): Place {
  const object = originOf(at.trail);
  const named = name?.kind === "primitive" && !namedByKey ? originOf(name.at.trail) : object;
  const isInside = named.source === object.source && isWithin(rangeOf(named.node), rangeOf(object.node));
  return isInside || named.node.type !== "Literal" ? object : named;
}

/** Of a tool's forms, the one that holds with nothing configured, and then the best known. */
function listTool(forms: readonly Tool[], analysis: Analysis): ListedTool {
  const usual = forms.length > 1 ? forms.filter(({ when }) => analysis.holdsByDefault(when)) : forms;
  const [tool, gaps] = (usual.length > 0 ? usual : forms)
    .map((form) => [form, gapsOfTool(form)] as const)
    .reduce((best, next) => (next[1].length < best[1].length ? next : best));
  const markOf = (data: Data | undefined): string[] => {
    const text = stringOf(data);
    return data && text !== undefined ? [`${placeId(originOf(data.at.trail))}\0${text}`] : [];
  };
  return {
    name: stringOf(tool.name) ?? null,
    description: stringOf(tool.description) ?? null,
    inputSchema: jsonOf(tool.schema) ?? null,
    sdk: tool.sdk,
    ...locate(definitionOf(tool)),
    unresolved: unresolvedOf(gaps),
    trace: {
      standing: analysis.standingOf(tool),
      literal: placeId(originOf(tool.at.trail)),
      marks: [...markOf(tool.name), ...markOf(tool.description)],
    },
  };
}

function listTools(analysis: Analysis): ListedTool[] {
  const byObject = new Map<Trail, Map<string | undefined, Tool[]>>();
  for (const tool of analysis.tools.filter(({ implied }) => !implied)) {
    const object = originOf(tool.at.trail);
    const byName = byObject.get(object) ?? new Map<string | undefined, Tool[]>();
    byObject.set(object, byName);
    append(byName, stringOf(tool.name), tool);
  }
  return [...byObject.values()].flatMap((byName) => [...byName.values()].map((forms) => listTool(forms, analysis)));
}

/** Why the rules about the model pass over a request whose id is no obstacle. */
function gapsOfModelRules({ platforms, retargeted, facts }: ModelUse, place: Place): FieldGap[] {
  const gap = (path: string, why: string): FieldGap[] => [
    { path, place, reason: `${why}, so no rule about the model applies` },
  ];
  if (platforms.length === 0) return gap("platform", "is not known from the client or its URL");
  return retargeted && !facts ? gap("model", "is tested by the code, which may treat the target differently") : [];
}

function gapsOfRequest({ model, tools, choice, reachesClaude, at }: Request): FieldGap[] {
  const choiceGaps =
    choice?.kind === "unknown" ? gapsOf(choice.sent, "tool_choice") : gapsOf(choice?.name, "tool_choice.name");
  return [
    ...gapsOf(model.id, "model"),
    ...(reachesClaude ? gapsOfModelRules(model, at.trail) : []),
    ...(tools.gap ? [{ reason: tools.gap.reason, place: tools.gap.place, path: "tools" }] : []),
    ...tools.tools.flatMap(({ name }) => gapsOf(name, "tools")),
    ...choiceGaps,
  ];
}

function listRequest(sightings: readonly RequestSighting[]): ListedRequest {
  const { call, wrappers } = sightings[0]!;
  const requests = sightings.flatMap(({ possibilities }) => possibilities);
  const known = (values: readonly (Data | undefined)[]): string[] => [
    ...new Set(values.flatMap((data) => stringOf(data) ?? [])),
  ];
  const forced = requests.find(({ choice }) => isForced(choice) || choice?.droppedBy)?.choice;
  return {
    sdk: requests[0]!.sdk,
    ...locate(wrappers[0] ?? call),
    models: known(requests.map(({ model }) => model.id)),
    tools: known(requests.flatMap(({ tools }) => tools.tools.map(({ name }) => name))),
    forcedAt: forced ? locate(originOf(forced.at.trail)) : null,
    unresolved: unresolvedOf(requests.flatMap(gapsOfRequest)),
    trace: [...wrappers, call].map(placeId),
  };
}

/** What the engine saw of one file, as plain data. Pass it through `mergeInventories` before it is shown. */
export function inventoryOf(analysis: Analysis): Inventory {
  const byWay = new Map<string, RequestSighting[]>();
  for (const sighting of analysis.requests)
    append(byWay, [...sighting.wrappers, sighting.call].map(placeId).join(), sighting);
  return { tools: listTools(analysis), requests: [...byWay.values()].map(listRequest) };
}
