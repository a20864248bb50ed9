import type { Versions } from "../../modules/project-types.ts";

/** `undefined` where it is not known, as when the versions still possible disagree. */
export type Answer = boolean | undefined;

export const ANY_VERSION: Versions = { atLeast: () => undefined };

/** Each answer that a version test leaves possible. */
export const answers = (answer: Answer): boolean[] => (answer === undefined ? [true, false] : [answer]);

export function either(parts: readonly Answer[]): Answer {
  return parts.includes(true) || (parts.includes(undefined) ? undefined : false);
}

/** Whether the version lies in one of the spans. A span leaves out its end, and may have none. */
export function within(versions: Versions, ...spans: readonly (readonly [from: string, to?: string])[]): Answer {
  return either(
    spans.map(([from, to]) => {
      const started = versions.atLeast(from);
      const ended = to === undefined ? false : versions.atLeast(to);
      if (started === false || ended) return false;
      return started && ended === false ? true : undefined;
    }),
  );
}

/** Whether a change is in, given the first version that has it in each major line. Lines after the last have it too. */
export function since(versions: Versions, starts: readonly string[]): Answer {
  const endOf = (start: string): string => `${Number.parseInt(start) + 1}.0.0`;
  return within(
    versions,
    ...starts.map((start) => [start, start === starts.at(-1) ? undefined : endOf(start)] as const),
  );
}

/** A change that a package made for some models, with its first version in each major line. */
export type ModelChanges = readonly (readonly [models: RegExp, starts: readonly string[]])[];

/** Whether one of the changes holds for this model id. An id that is not known may be any. */
export function changedFor(id: string | undefined, versions: Versions, changes: ModelChanges): Answer {
  const answer = either(
    changes.filter(([models]) => id === undefined || models.test(id)).map(([, starts]) => since(versions, starts)),
  );
  return id === undefined && answer ? undefined : answer;
}

/** Whether a change is in that came with `maybe` at the earliest and with `surely` at the latest. */
export function changedBetween(versions: Versions, maybe: string, surely: string): Answer {
  return versions.atLeast(surely) ? true : versions.atLeast(maybe) === false ? false : undefined;
}
