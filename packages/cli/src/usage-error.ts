/** A fault of the arguments, configuration or surroundings. It is printed without a stack, and the exit status is 2. */
export class UsageError extends Error {
  /** Lines to print below the message, such as what a server wrote before it died. */
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}
