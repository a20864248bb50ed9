declare const conditionBrand: unique symbol;

/** A formula over the tests that can't be decided. Equal formulas are the same number. */
export type Condition = number & { readonly [conditionBrand]: true };

export const NEVER = 0 as Condition;
export const ALWAYS = 1 as Condition;
