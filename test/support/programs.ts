// Generates small pure programs from a grammar. `#S` stands for a string, `#N` a number, `#B` a boolean, `#L` a list
// of strings, `#O` an object of strings, and `#X` a statement. The first rows of each kind end the recursion.
import fc from "fast-check";

const rows = (text: string) => text.trim().split(/\s*¦\s*|\n\s*/);

const LEAVES: Record<string, string[]> = {
  S: rows(`"a" ¦ s ¦ t ¦ "b" ¦ "" ¦ " B.c d " ¦ "a,b_a" ¦ "10" ¦ box.text`),
  N: rows(`1 ¦ n ¦ 0 ¦ 2 ¦ (-1) ¦ 1.5`),
  B: rows(`true ¦ false ¦ (n > 1)`),
  L: rows(`l ¦ k ¦ ["b", "a", "b"] ¦ [] ¦ box.list`),
  O: rows(`o ¦ p ¦ ({ b: "x", a: "y" }) ¦ ({}) ¦ box.object`),
  X: rows(`s += "x"; ¦ n++; ¦ l.push("x"); ¦ o.a = "x";`),
};

const BRANCHES: Record<string, string[]> = {
  S: rows(`
    (#S + #S) ¦ (#S + #N) ¦ \`\${#S}-\${#N}\` ¦ \`\${#L}\` ¦ String(#B) ¦ String(#N) ¦ (typeof #O.a) ¦ String.raw\`\\n\${#S}\`
    (#B ? #S : #S) ¦ (#S || #S) ¦ (#S && #S) ¦ (#O.a ?? #S) ¦ (#L[#N] ?? "none") ¦ (#L.at(#N) ?? "none") ¦ (#S[#N] ?? "none")
    #S.trim() ¦ #S.toUpperCase() ¦ #S.slice(#N) ¦ #S.substring(#N, #N) ¦ #S.padStart(4, #S) ¦ #S.repeat(2) ¦ #S.charAt(#N) ¦ #S.concat(#S)
    #S.replace(#S, #S) ¦ #S.replaceAll("a", "$&$&") ¦ #S.replace(/[^a-z]+/g, "_") ¦ #S.replace(/(a)|b/g, (all, a, at) => a + at + #S)
    (#S.match(/[a-z]+/)?.[0] ?? "none") ¦ #L.join(#S) ¦ #L.join() ¦ JSON.stringify(#O) ¦ JSON.stringify(#L, null, 1)
    #L.reduce((s, t) => #S, #S) ¦ (#L.find((s) => #B) ?? "none") ¦ (#L.findLast((s) => #B) ?? "none") ¦ (#L.pop() ?? "none") ¦ (#L.shift() ?? "none")
    (map.get(#S) ?? "none") ¦ (#O[#S] ?? "none") ¦ (#O.b?.trim() ?? "none") ¦ (s = #S) ¦ (t += #S) ¦ (#N, #S) ¦ next() ¦ box.label ¦ box.add(#S).text
    ((s, t = #S) => #S)(#S) ¦ (({ a: s = #S, ...o }) => #S)(#O) ¦ (([s = "d", ...l]) => #S)(#L) ¦ ((...l) => #S)(...#L, #S)
    (() => { #X return #S; })() ¦ (() => { if (#B) return #S; #X return #S; })() ¦ (() => { try { return #S; } finally { #X } })()
    (() => { for (const s of [...#L]) if (#B) return #S; return #S; })() ¦ (function () { return this.a + arguments[0]; }).call(#O, #S)
    ((s, t) => #S).bind(null, #S)(#S) ¦ ((s = "", t = "") => #S).apply(null, #L) ¦ new Crate(#S).label ¦ Box.of(#S).text
    ({ get a() { return #S; } }).a ¦ ({ a: #S, b() { return this.a; } }).b() ¦ (function again(n) { return n > 0 ? again(n - 1) + n : #S; })(2)`),
  N: rows(`
    (#N + #N) ¦ (#N - #N) ¦ (#N * #N) ¦ (#N % 2) ¦ (#N | 0) ¦ (n++) ¦ (--n) ¦ (+#B) ¦ (Number(#S) || 0) ¦ Math.max(#N, #N) ¦ (#B ? #N : #N)
    #S.length ¦ #L.length ¦ #S.indexOf(#S) ¦ #L.indexOf(#S) ¦ #L.findIndex((s) => #B) ¦ #L.push(#S) ¦ map.size ¦ set.size ¦ Object.keys(#O).length`),
  B: rows(`
    (!#B) ¦ (!#S) ¦ (#B && #B) ¦ (#B || #B) ¦ (#S === #S) ¦ (#S !== "a") ¦ (#S == #N) ¦ (#S < #S) ¦ (#N <= #N) ¦ (#L === #L) ¦ (#O === #O) ¦ (#O.a == null)
    (#S in #O) ¦ Object.hasOwn(#O, #S) ¦ #S.includes(#S) ¦ #S.startsWith(#S) ¦ /^a/i.test(#S) ¦ #L.includes(#S) ¦ #L.some((s) => #B) ¦ #L.every((s) => #B)
    set.has(#S) ¦ map.has(#S) ¦ set.delete(#S) ¦ Array.isArray(#B ? #L : #O) ¦ (box instanceof Crate) ¦ Boolean(#N)`),
  L: rows(`
    [#S, #S] ¦ [...#L, #S] ¦ [...#L, ...#L] ¦ [...#S] ¦ (#B ? #L : #L) ¦ [...(#B ? [#S] : [])] ¦ [#B && #S, #S].filter(Boolean) ¦ #S.split(#S) ¦ #S.split(/[ ,]/)
    #L.map((s) => #S) ¦ #L.map((s, n) => #S) ¦ #L.filter((s, n) => #B) ¦ #L.flatMap((s) => #L) ¦ [#L, #S].flat() ¦ #L.concat(#L, #S) ¦ #L.slice(#N) ¦ #L.slice(#N, #N)
    #L.sort() ¦ #L.toSorted((a, b) => b.length - a.length) ¦ #L.reverse() ¦ #L.toReversed() ¦ #L.splice(#N, #N, #S) ¦ #L.fill(#S) ¦ structuredClone(#L)
    Object.keys(#O) ¦ Object.values(#O) ¦ Object.entries(#O).map(([s, t]) => #S) ¦ Array.from(#L, (s) => #S) ¦ Array.from({ length: 2 }, (_, n) => #S)
    [...new Set(#L)] ¦ [...set] ¦ [...map.keys()] ¦ Array.from(map.values()) ¦ (l = #L) ¦ ((l) => { #X return l; })(#L) ¦ [#L, #L][1] ¦ ({ a: #L }).a`),
  O: rows(`
    ({ a: #S }) ¦ ({ s, [#S]: #S }) ¦ ({ ...#O, a: #S }) ¦ ({ b: #S, ...#O }) ¦ ({ ...#O, ...(#B && #O) }) ¦ ({ ...#L }) ¦ (#B ? #O : #O) ¦ ({ b: "b", 2: #S, 1: #S })
    Object.assign(#O, #O) ¦ Object.assign({}, #O, #O) ¦ Object.freeze({ ...#O }) ¦ Object.fromEntries(#L.map((s) => [#S, #S])) ¦ Object.fromEntries(map)
    JSON.parse(JSON.stringify(#O)) ¦ structuredClone(#O) ¦ (({ a, ...rest }) => rest)(#O) ¦ #L.reduce((o, s) => { o[s] = #S; return o; }, #O) ¦ ((o) => { #X return o; })(#O)`),
  X: rows(`
    s = #S; ¦ t = #S; ¦ s += #S; ¦ t ||= #S; ¦ n = #N; ¦ l = #L; ¦ k = #L; ¦ o = #O; ¦ p = #O; ¦ void #S; ¦ void #L; ¦ void #O;
    #L.push(#S); ¦ k.unshift(...#L); ¦ l[0] = #S; ¦ l.length = 0; ¦ #O.a = #S; ¦ o[#S] = #S; ¦ p.c ??= #S; ¦ delete #O.a; ¦ delete o[#S];
    map.set(#S, #S); ¦ map.delete(#S); ¦ set.add(#S); ¦ set.clear(); ¦ box.text = #S; ¦ box.list = #L; ¦ box.object = #O; ¦ box.label = #S; ¦ box = new Crate(#S);
    [s, t] = [#S, s]; ¦ ({ a: s = "d", ...p } = #O); ¦ { #X #X } ¦ { let s = "in"; #X t = s; } ¦ { const k = l; #X } ¦ { const p = o; #X } ¦ { later(); function later() { #X } }
    if (#B) { #X } ¦ if (#B) { #X } else { #X } ¦ void (#B && #S); ¦ switch (#S) { case "a": { #X } case "b": { #X break; } default: { #X } }
    for (let i = 0; i < 2; i++) { #X } ¦ for (const t of ["a", "b"]) { if (#B) continue; #X } ¦ for (let t of #L) { if (++turns > 9 || #B) break; #X }
    for (let t in { ...#O }) { #X } ¦ for (let [s, t] of map) { if (++turns > 9) break; #X } ¦ for (let t of set) { if (++turns > 9) break; #X }
    while (++turns < 3 && #B) { #X } ¦ do { #X } while (++turns < 3); ¦ #L.forEach((t, n) => { #X }); ¦ new Set(#L).forEach((t) => { #X });
    try { if (#B) throw #S; #X } catch (t) { #X } ¦ try { (() => { #X if (#B) throw new Error("no"); })(); #X } catch { #X } finally { #X }
    { const all = []; for (let n = 0; n < 2; n++) all.push(() => #S); l = all.map((get) => get()); } ¦ { const later = () => { #X }; #X later(); }
    { const held = { l, o }; #X k = held.l; p = held.o; } ¦ (() => { out: for (const a of [1, 2]) for (const b of [1, 2]) { if (#B) continue out; #X } })();`),
};

const CLASSES = `class Box {
  list = ["h"]; object = { a: "i" }; #mark = "!";
  constructor(text) { this.text = text; }
  static of(text) { return new this(text); }
  get label() { return this.text + this.#mark; }
  set label(text) { this.text = text + "?"; }
  add(text) { this.list.push(text); return this; }
}
class Crate extends Box {
  constructor(text) { super("c" + text); }
  add(text) { return super.add(text + text); }
}`;

/** Each variable's first value, and its state as JSON where that is not the variable itself. */
const VARIABLES: Record<string, [string, string?]> = {
  s: [`"a"`],
  t: [`"b"`],
  n: ["1"],
  turns: ["0"],
  l: [`["a", "c"]`],
  k: [`["d"]`],
  o: [`{ a: "e" }`],
  p: [`{ b: "f" }`],
  map: [`new Map([["a", "g"]])`, "[...map]"],
  set: [`new Set(["a"])`, "[...set]"],
  next: [`((count) => () => "n" + count++)(0)`, "next()"],
  box: [`new Box("j")`, "[box.text, box.list, box.object]"],
};

/** The environment variables that a program with inputs tests. */
export const INPUTS = ["A", "B"];

function expand(kind: string, depth: number, choices: number[], withInputs: boolean): string {
  const choice = choices.pop() ?? 0;
  if (withInputs && kind === "B" && choice % 3 === 1) return `Boolean(process.env.${INPUTS[choice % 2]})`;
  const options = depth === 0 || choice % 4 === 0 ? LEAVES[kind]! : BRANCHES[kind]!;
  return options[(choice >> 2) % options.length]!.replace(/#([SNBLOX])/g, (_, inner) =>
    expand(inner, depth - 1, choices, withInputs),
  );
}

export interface Program {
  readonly code: string;
  /** An object literal of everything that the code can change. */
  readonly state: string;
}

function programOf(statements: string[]): Program {
  const body = statements.join("\n");
  const used = Object.entries(VARIABLES).filter(([name]) => new RegExp(`(?<![\\w\\\\]|[^.]\\.)${name}\\b`).test(body));
  const head = used.map(([name, [first]]) => `let ${name} = ${first};`).join(" ");
  return {
    code: `${/\b(box|Box|Crate)\b/.test(body) ? CLASSES : ""}\n${head}\n${body}`,
    state: `{ ${used.map(([name, [, state = name]]) => `${name}: ${state}`).join(", ")} }`,
  };
}

export function programs(withInputs: boolean): fc.Arbitrary<Program> {
  const statement = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.array(fc.noBias(fc.nat()), { minLength: 24, maxLength: 24 }))
    .map(([depth, choices]) => expand("X", depth, [...choices], withInputs));
  return fc.array(statement, { minLength: 1, maxLength: 4 }).map(programOf);
}
