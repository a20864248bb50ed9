/** Bounds on evaluation. They count work, never time, so every machine gives the same result. */
export const LIMITS = {
  /** Steps for one top-level statement, one function, or one call in them. */
  stepsPerPart: 3_000_000,
  stepsPerFile: 10_000_000,
  /** Steps in a call that meets no tool and no request. Each attempt that is dropped halves it. */
  patience: 48_000,
  /** For a function that is next to a request, or one hop further and given a model, a tool or a client. */
  mostPatience: 250_000,
  leastPatience: 6_000,
  handlerSteps: 20_000,
  /** Attempts that find nothing halve the patience for each so many steps, unless the callee is next to a request. */
  waste: 20_000,
  lastPatience: 300,
  patiencePerSighting: 2_000,
  /** For a call to a known library, such as one link of a Zod chain. */
  patiencePerCall: 200,
  /** Expressions, statements and calls inside one another. */
  nesting: 500,
  /** The nodes in the decision diagram of the tests on the way to a statement. */
  pathSize: 120,
  /** The same, once `interest` steps have gone by without a tool or a request. */
  idlePathSize: 24,
  interest: 20_000,
  /** The nodes in the condition on which an item is in a list. */
  itemConditionSize: 24,
  callDepth: 40,
  loopTurns: 20_000,
  listLength: 100_000,
  stringLength: 2_000_000,
  /** The possibilities of one value. */
  possibilities: 256,
  /** The combinations of possibilities for one operation. */
  combinations: 64,
  /** The possibilities of one request, and of one tool. */
  requestForms: 256,
  toolForms: 16,
  /** Steps for all the possibilities of one request. Past it, fewer are told apart. */
  stepsForForms: 400_000,
  /** Levels of a schema or an example. */
  dataDepth: 100,
  /** The values in one schema or example, and in all those of a file. */
  dataSize: 50_000,
  dataPerFile: 700_000,
} as const;

/** Unwinds to the nearest part that can be given up as a whole. */
export class LimitReached extends Error {}

/** They unwind to the start of an attempt, a loop or a handler. They are thrown often, so each is made once. */
export const OUT_OF_PATIENCE = new Error("out of patience");
export const PAST_DEADLINE = new Error("past the deadline");
