const MOST_STEPS = 100_000;
const MOST_DEPTH = 400;

class OverBudget extends Error {}

/** Bounds one conversion, against schemas that double at each step or nest without end. */
export class Budget {
  private steps = 0;
  private depth = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS || this.depth > MOST_DEPTH) throw new OverBudget();
  }

  nest<T>(task: () => T): T {
    this.depth++;
    this.spend(1);
    const result = task();
    this.depth--;
    return result;
  }
}

/** The task's result, or `undefined` when it runs over its budget. */
export function withinBudget<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
