import type { Site, Trail } from "../evaluator/data.ts";

/** The places that a value came through, newest first. */
export function stepsOf(trail: Trail): Trail[] {
  const steps: Trail[] = [];
  for (let step: Trail | undefined = trail; step; step = step.from) steps.push(step);
  return steps;
}

/** The steps of the value itself, and then those of each object or list that holds it. */
export function stepsAround(site: Site): Trail[] {
  const steps: Trail[] = [];
  for (let outer: Site | undefined = site; outer; outer = outer.parent) steps.push(...stepsOf(outer.trail));
  return steps;
}
