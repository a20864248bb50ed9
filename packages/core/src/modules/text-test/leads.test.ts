import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withProject } from "../../../../../test/support/project.ts";

const SDK = 'import Anthropic from "@anthropic-ai/sdk";\n';
const SEND = "messages.create({ model, max_tokens: 1, messages: [] })";
const RETIRED = '"claude-2.1"';

const LIBRARY = {
  "utils.ts": `${SDK}
    export type Turn = Anthropic.MessageParam;
    export const trim = (turn: Anthropic.MessageParam) => turn;
    export const ask = (model) => new Anthropic().${SEND};`,
  "llm.ts": `${SDK}
    export class Llm {
      private client;
      static calls = 0;
      constructor(options) { this.client = new Anthropic(); this.options = options; }
      label() { return this.options.label + Llm.calls; }
      ask(model) { Llm.calls++; return this.#send(model); }
      #send(model) { return this.client.${SEND}; }
    }`,
  "service.ts": `export class Service {
    constructor(private llm) {}
    run(model) { return this.llm.ask(model); }
  }`,
  "container.ts": `import { Llm } from "./llm"; import { Service } from "./service";
    export const service = new Service(new Llm({}));`,
  "deps.ts": 'import type { Llm } from "./llm"; export interface Deps { llm: Llm }',
  "child.ts": 'import { Llm } from "./llm"; export class Child extends Llm { go(model) { return this.ask(model); } }',
  "task.ts": `import { ask } from "./utils";
    export class Task {
      constructor() { this.send = (model) => ask(model); this.title = "a"; }
    }`,
};

function lintMain(code: string, textTest = true) {
  return withProject({ ...LIBRARY, "main.ts": code }, { textTest }, ({ lint }) => {
    const { analysis, findings } = lint("main.ts");
    return { isAnalysed: analysis !== undefined, rules: findings.map(({ ruleId }) => ruleId) };
  });
}

test.each(
  Object.entries({
    "a function": `import { ask } from "./utils"; export const f = () => ask(${RETIRED});`,
    "a namespace": `import * as utils from "./utils"; utils.ask(${RETIRED});`,
    "a new instance": `import { Llm } from "./llm"; new Llm({}).ask(${RETIRED});`,
    "a class as a type": `import type { Llm } from "./llm"; export const f = (llm: Llm) => llm.ask(${RETIRED});`,
    "an interface's member": `import type { Deps } from "./deps"; export const f = (d: Deps) => d.llm.ask(${RETIRED});`,
    "an injected instance": `import { service } from "./container"; service.run(${RETIRED});`,
    "an inherited method": `import { Child } from "./child"; new Child({}).go(${RETIRED});`,
    "a function in a field": `import { Task } from "./task"; new Task().send(${RETIRED});`,
    "a field of the file's own class": `import { Llm } from "./llm";
      export class Own { constructor() { const made = new Llm({}); this.llm = made; } go() { this.llm.ask(${RETIRED}); } }`,
    "a function that waits for its model": `import { ask } from "./utils";
      async function pick() { await ready(); return ${RETIRED}; }
      export const f = async () => ask(await pick());`,
  }),
)("a request is found through %s, with the test on and off", (_, code) => {
  expect([lintMain(code).rules, lintMain(code, false).rules]).toEqual([["no-retired-model"], ["no-retired-model"]]);
});

test.each(
  Object.entries({
    "a wrapper's neighbour": 'import { trim } from "./utils"; trim();',
    "a type of plain data": `${SDK} import type { Turn } from "./utils"; export function f(a: Turn, b: Anthropic.Usage) {}`,
    "a member that sends nothing": 'import type { Llm } from "./llm"; export const f = (llm: Llm) => llm.label();',
    "a field beside one that sends": 'import { Task } from "./task"; export const f = (task: Task) => task.title;',
    "a model's id": 'export const model = "claude-opus-5";',
    "a helper for the user interface": 'import { convertToModelMessages } from "ai"; convertToModelMessages([]);',
  }),
)("a file that uses only %s is not analysed", (_, code) => {
  expect(lintMain(code).isAnalysed).toBe(false);
});

test("an edit that moves a request into another function is seen by that function's callers", () => {
  const main = `import { trim } from "./utils"; trim(${RETIRED});`;
  withProject({ ...LIBRARY, "main.ts": main }, {}, ({ root, linter, lint }) => {
    expect(lint("main.ts").findings).toEqual([]);
    writeFileSync(join(root, "utils.ts"), LIBRARY["utils.ts"].replace("=> turn", "=> ask(turn)"));
    linter.invalidate(join(root, "utils.ts"));
    expect(lint("main.ts").findings).toHaveLength(1);
  });
});
