export interface Context {
  /** The user's tree. Without one, a section generates its own. */
  readonly folder?: string;
  /** A folder that is removed at the end. */
  readonly scratch: string;
  readonly runs: number;
  readonly sized: (size: number) => number;
}

/** One line of the printed table. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  readonly beside: string;
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

export type Section = (context: Context) => Iterable<Row> | AsyncIterable<Row>;

export const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
