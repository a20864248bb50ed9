import type { Release } from "./release.ts";

const raw = String.raw;
const hex = (count: number): string => `[0-9a-fA-F]{${count}}`;
const OCTET = "25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9]";
const IPV4 = raw`(?:(?:${OCTET})\.){3}(?:${OCTET})`;
const PICTURE = raw`\p{Extended_Pictographic}`;
const COMPONENT = raw`\p{Emoji_Component}`;
const LEAP_DAY = raw`(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29`;
const OTHER_DAY = raw`(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])`;
const DATE = raw`(?:${LEAP_DAY}|\d{4}-(?:${OTHER_DAY}))`;
const MINUTES = raw`(?:[01]\d|2[0-3]):[0-5]\d`;

const OLD = {
  cuid: raw`^[cC][^\s-]{8,}$`,
  cuid2: "^[0-9a-z]+$",
  nanoid: "^[a-zA-Z0-9_-]{21}$",
  emoji: `^(${PICTURE}|${COMPONENT})+$`,
};

/** The `pattern` that `zod-to-json-schema` gives a Zod 3 format. */
export const PATTERNS_3: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...OLD,
    ulid: "^[0-9A-HJKMNP-TV-Z]{26}$",
    base64url: "^([0-9a-zA-Z-_]{4})*(([0-9a-zA-Z-_]{2}(==)?)|([0-9a-zA-Z-_]{3}(=)?))?$",
    jwt: raw`^[A-Za-z0-9-_]+\.[A-Za-z0-9-_]+\.[A-Za-z0-9-_]*$`,
    cidrv4: raw`^${IPV4}\/(3[0-2]|[12]?[0-9])$`,
  }),
);

const uuid = (version: string): string => `${hex(8)}-${hex(4)}-${version}${hex(3)}-[89abAB]${hex(3)}-${hex(12)}`;
const uuidOf = (run: (count: number) => string): string => [8, 4, 4, 4, 12].map(run).join("-");

function anyUuid(release: Release): string {
  const max = uuidOf((count) => (release.since("4.7.0") ? `[fF]{${count}}` : "f".repeat(count)));
  return `^(${uuid("[1-8]")}|${uuidOf((count) => "0".repeat(count))}${release.since("4.1.0") ? `|${max}` : ""})$`;
}

function emoji(release: Release): string {
  if (!release.since("4.5.0")) return OLD.emoji;
  const ahead = release.since("4.6.0") ? raw`(?=[\s\S]*[${PICTURE}\p{Regional_Indicator}${"\\"}u20E3])` : "";
  return `^${ahead}[${PICTURE}${COMPONENT}]+$`;
}

/** The `pattern` that Zod 4 gives a format with its default options. */
export const PATTERNS_4: ReadonlyMap<string, string | ((release: Release) => string)> = new Map(
  Object.entries({
    email: (release: Release) =>
      release.since("4.6.0")
        ? raw`^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$`
        : raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$`,
    uuid: anyUuid,
    guid: `^(${uuidOf(hex)})$`,
    uuidv4: `^(${uuid("4")})$`,
    uuidv6: `^(${uuid("6")})$`,
    uuidv7: `^(${uuid("7")})$`,
    emoji,
    nanoid: OLD.nanoid,
    cuid: (release: Release) => (release.since("4.4.0") ? "^[cC][0-9a-z]{6,}$" : OLD.cuid),
    cuid2: OLD.cuid2,
    ulid: (release: Release) =>
      release.since("4.5.0") ? "^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$" : "^[0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{26}$",
    xid: "^[0-9a-vA-V]{20}$",
    ksuid: "^[A-Za-z0-9]{27}$",
    ipv4: `^${IPV4}$`,
    cidrv4: raw`^((${OCTET})\.){3}(${OCTET})\/([0-9]|[1-2][0-9]|3[0-2])$`,
    base64: "^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$",
    base64url: (release: Release) =>
      release.since("4.6.0") ? "^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$" : "^[A-Za-z0-9_-]*$",
    e164: (release: Release) => (release.since("4.3.0") ? raw`^\+[1-9]\d{6,14}$` : raw`^\+(?:[0-9]){6,14}[0-9]$`),
    hostname: raw`^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$`,
    hex: "^[0-9a-fA-F]*$",
    lowercase: "^[^A-Z]*$",
    uppercase: "^[^a-z]*$",
    date: `^${DATE}$`,
    duration: raw`^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$`,
  }),
);

export interface ClockOptions {
  readonly precision: number | undefined;
  readonly offset: boolean;
  readonly local: boolean;
}

function clock(precision: number | undefined, needsSeconds = false): string {
  if (precision === -1) return MINUTES;
  if (precision !== undefined) return raw`${MINUTES}:[0-5]\d` + (precision > 0 ? raw`\.\d{${precision}}` : "");
  const seconds = raw`:[0-5]\d(?:\.\d+)?`;
  return needsSeconds ? MINUTES + seconds : `${MINUTES}(?:${seconds})?`;
}

export function timePattern({ precision }: ClockOptions): string {
  return `^${clock(precision)}$`;
}

export function dateTimePattern({ precision, offset, local }: ClockOptions, release: Release): string {
  const shift = offset ? `|([+-]${release.since("4.0.0") ? MINUTES : raw`\d{2}:\d{2}`})` : "";
  const time = release.since("4.5.0")
    ? `${clock(precision, true)}(?:Z${shift})${local ? `|${clock(precision)}` : ""}`
    : `${clock(precision)}(?:Z${local ? "|" : ""}${shift})`;
  return `^${DATE}T(?:${time})$`;
}
