import { describe } from "vitest";
import { testErrors } from "../../../../test/support/error-table.ts";

describe("a repair before sending", () => {
  testErrors({
    "an imported function repairs the choice, and its result is kept": {
      code: `
      import { fix } from "./fix";
      const choice = { type: "any" };
      const changed = fix(choice);
      await client.messages.create({ ...base, model: NO_FORCING, tool_choice: choice });`,
      files: {
        "fix.ts": `
      export function fix(c) {
        c.type = "auto";
        return true;
      }`,
      },
    },
    "a function repairs the schema, and its result is kept": `
      const schema = { type: "object", properties: { a: { type: "int" } } };
      function norm(s) {
        for (const k of Object.keys(s.properties))
          if (s.properties[k].type === "int") s.properties[k].type = "integer";
        return s;
      }
      const n = norm(schema);
      await client.messages.create({ ...base, model: FORCING, tools: [{ ...search, input_schema: schema }] });`,
    "a listener gets the request": `
      export async function f(bus) {
        const p = { ...base, model: NO_FORCING, tool_choice: { type: "any" } };
        await bus.emit("before", p);
        return client.messages.create(p);
      }`,
    "the client's method is patched": `
      const orig = client.messages.create.bind(client.messages);
      client.messages.create = (p) => orig({ ...p, tool_choice: { type: "auto" } });
      await client.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
    "Reflect.deleteProperty": `
      const p = { ...base, model: NO_FORCING, tool_choice: { type: "any" } };
      Reflect.deleteProperty(p, "tool_choice");
      await client.messages.create(p);`,
    "Reflect.set": `
      const p = { ...base, model: NO_FORCING, tool_choice: { type: "any" } };
      Reflect.set(p, "model", FORCING);
      await client.messages.create(p);`,
    "lodash's set": `
      import { set } from "lodash";
      const p = { ...base, model: NO_FORCING, tool_choice: { type: "any" } };
      set(p, "model", FORCING);
      await client.messages.create(p);`,
    "a tool has a toJSON": `
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [
          {
            name: "a.b",
            toJSON() {
              return search;
            },
          },
        ],
      });`,
    "a class's setter cleans the name": `
      class C {
        _n = "";
        set name(v) {
          this._n = v.replace(/\\./g, "_");
        }
        get name() {
          return this._n;
        }
      }
      const c = new C();
      c.name = "a.b";
      await client.messages.create({ ...base, model: FORCING, tools: [{ ...search, name: c.name }] });`,
    "an object's setter cleans the name": `
      const c = {
        _n: "",
        set name(v) {
          this._n = v.replace(/\\./g, "_");
        },
        get name() {
          return this._n;
        },
      };
      c.name = "a.b";
      await client.messages.create({ ...base, model: FORCING, tools: [{ ...search, name: c.name }] });`,
    "a deep merge": `
      function merge(a, b) {
        const o = { ...a };
        for (const k in b) o[k] = typeof b[k] === "object" && !Array.isArray(b[k]) ? merge(a[k] ?? {}, b[k]) : b[k];
        return o;
      }
      await client.messages.create(
        merge({ ...base, model: NO_FORCING, tool_choice: { type: "any" } }, { tool_choice: { type: "auto" } }),
      );`,
    "a recursive copy for strict mode": `
      const BAD = ["minimum", "maximum"];
      function strip(s) {
        if (Array.isArray(s)) return s.map(strip);
        if (s && typeof s === "object") {
          const o = {};
          for (const [k, v] of Object.entries(s)) if (!BAD.includes(k)) o[k] = strip(v);
          if (o.type === "object") o.additionalProperties = false;
          return o;
        }
        return s;
      }
      await client.messages.create({
        ...base,
        model: NO_FORCING,
        tools: [
          {
            ...search,
            strict: true,
            input_schema: strip({
              type: "object",
              properties: { a: { type: "integer", minimum: 1 }, b: { type: "object", properties: {} } },
            }),
          },
        ],
      });`,
    "a worklist for strict mode": `
      function close(root) {
        const st = [root];
        while (st.length) {
          const n = st.pop();
          if (n.type === "object") {
            n.additionalProperties = false;
            st.push(...Object.values(n.properties ?? {}));
          }
          delete n.minimum;
        }
        return root;
      }
      await client.messages.create({
        ...base,
        model: NO_FORCING,
        tools: [
          {
            ...search,
            strict: true,
            input_schema: close({
              type: "object",
              properties: { a: { type: "integer", minimum: 1 }, b: { type: "object", properties: {} } },
            }),
          },
        ],
      });`,
    "duplicates are filtered by position": `
      const all = [search, { ...search }].filter((t, i, a) => a.findIndex((x) => x.name === t.name) === i);
      await client.messages.create({ ...base, model: FORCING, tools: all });`,
    "duplicates are filtered by a set": `
      const seen = new Set();
      const all = [search, { ...search }].filter((t) => !seen.has(t.name) && seen.add(t.name));
      await client.messages.create({ ...base, model: FORCING, tools: all });`,
    "the model's id is assigned": `
      import { ChatAnthropic } from "@langchain/anthropic";
      const m = new ChatAnthropic({ model: NO_FORCING });
      m.model = FORCING;
      m.bindTools([search], { tool_choice: "any" });`,
    "the client's URL is assigned": `
      client.baseURL = "https://api.deepseek.com/anthropic";
      await client.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
    "the name is encoded": `
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [{ ...search, name: Buffer.from("a.b").toString("hex") }],
      });`,
    "the name is a part of a URL": `
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [{ ...search, name: new URL("a.b", "https://x.y/").hostname.replace(".", "_") }],
      });`,
  });
});

describe("a guard", () => {
  testErrors({
    "a model object's id": `
      import { generateText, tool } from "ai";
      import { anthropic } from "@ai-sdk/anthropic";
      import { z } from "zod";
      const model = anthropic(NO_FORCING);
      await generateText({
        model,
        prompt: "x",
        tools: { a: tool({ description: "x", inputSchema: z.object({}) }) },
        toolChoice: model.modelId.includes("5-5") ? "auto" : "required",
      });`,
    "a model object's provider": `
      import { generateText, tool } from "ai";
      import { anthropic } from "@ai-sdk/anthropic";
      import { z } from "zod";
      const model = anthropic(NO_FORCING);
      const isA = (m) => m.provider.startsWith("anthropic");
      await generateText({
        model,
        prompt: "x",
        tools: { a: tool({ description: "x", inputSchema: z.object({}) }) },
        toolChoice: isA(model) ? "auto" : "required",
      });`,
    "an early return on a model object's id": `
      import { generateText, tool } from "ai";
      import { anthropic } from "@ai-sdk/anthropic";
      import { z } from "zod";
      export function f() {
        const model = anthropic(NO_FORCING);
        if (model.modelId.includes("5-5")) return;
        return generateText({
          model,
          prompt: "x",
          tools: { a: tool({ description: "x", inputSchema: z.object({}) }) },
          toolChoice: "required",
        });
      }`,
    "a model object's class": `
      import { ChatAnthropic } from "@langchain/anthropic";
      const m = new ChatAnthropic({ model: NO_FORCING });
      m.bindTools([search], { tool_choice: m instanceof ChatAnthropic ? "auto" : "any" });`,
    "a model object's type": `
      import { ChatAnthropic } from "@langchain/anthropic";
      const m = new ChatAnthropic({ model: NO_FORCING });
      m.bindTools([search], { tool_choice: m._llmType() === "anthropic" ? "auto" : "any" });`,
    "a lookup by a URL that holds the model": `
      export async function f() {
        const model = NO_FORCING;
        const c = await (await fetch(\`/caps/\${model}\`)).json();
        return client.messages.create({ ...base, model, tool_choice: c.force ? { type: "any" } : { type: "auto" } });
      }`,
    "a library is given the model in a list": `
      import { supports } from "x";
      export function f() {
        const model = NO_FORCING;
        return client.messages.create({
          ...base,
          model,
          tool_choice: supports([model]) ? { type: "any" } : { type: "auto" },
        });
      }`,
    "a library is given a part of the id": `
      import { supports } from "x";
      export function f() {
        const model = NO_FORCING;
        return client.messages.create({
          ...base,
          model,
          tool_choice: supports(model.toLowerCase().replace("claude-", "")) ? { type: "any" } : { type: "auto" },
        });
      }`,
    "a library is given an imported model": {
      code: `
      import { supports } from "x";
      import { M } from "./m";
      await client.messages.create({
        ...base,
        model: M.smart,
        tool_choice: supports(M.smart) ? { type: "any" } : { type: "auto" },
      });`,
      files: { "m.ts": `export const M = { smart: "claude-opus-5-5" };` },
    },
    "a library's invariant": `
      import invariant from "tiny-invariant";
      export function f(tier) {
        const model = { a: NO_FORCING, b: FORCING }[tier];
        invariant(model === FORCING);
        return client.messages.create({ ...base, model, tool_choice: { type: "any" } });
      }`,
    "the program's own assertion": `
      function must(c) {
        if (!c) throw new Error();
      }
      export function f(tier) {
        const model = tier ? NO_FORCING : FORCING;
        must(model === FORCING);
        return client.messages.create({ ...base, model, tool_choice: { type: "any" } });
      }`,
    "a match's named group": `
      const m = NO_FORCING.match(/opus-(?<v>\\d)/);
      await client.messages.create({
        ...base,
        model: NO_FORCING,
        tool_choice: m?.groups?.v === "5" ? { type: "auto" } : { type: "any" },
      });`,
    "the key's type leaves out the row": `
      const M = { fast: FORCING, smart: NO_FORCING, mid: "claude-haiku-4-5" };
      export function f(tier: "fast" | "mid") {
        return client.messages.create({ ...base, model: M[tier], tool_choice: { type: "any" } });
      }`,
    "the key's type excludes the row": `
      const M = { fast: FORCING, smart: NO_FORCING, mid: "claude-haiku-4-5" };
      type Cheap = Exclude<keyof typeof M, "smart">;
      export function f(tier: Cheap) {
        return client.messages.create({ ...base, model: M[tier], tool_choice: { type: "any" } });
      }`,
    "the key is checked against a list": `
      const M = { a: FORCING, b: NO_FORCING };
      const OK = ["a"];
      export function f(k) {
        if (!OK.includes(k)) throw new Error();
        return client.messages.create({ ...base, model: M[k], tool_choice: { type: "any" } });
      }`,
    "two tests of one number": `
      export function f(budget: number) {
        return client.messages.create({
          ...base,
          model: FORCING,
          thinking: budget > 0 ? { type: "enabled", budget_tokens: budget } : undefined,
          tool_choice: budget <= 0 ? { type: "any" } : { type: "auto" },
        });
      }`,
    "two calls of one function": `
      import { isPro } from "flags";
      export function f() {
        return client.messages.create({
          ...base,
          model: isPro() ? NO_FORCING : FORCING,
          tool_choice: isPro() ? { type: "auto" } : { type: "any" },
        });
      }`,
    "a set is asked for what a library makes of the model": `
      import { norm } from "x";
      const AUTO = new Set([NO_FORCING]);
      export function f(plan) {
        const model = plan === "e" ? NO_FORCING : FORCING;
        if (AUTO.has(norm(model))) return;
        return client.messages.create({ ...base, model, tool_choice: { type: "any" } });
      }`,
    "a set holds an unknown model": `
      import { hidden } from "x";
      const AUTO = new Set(["a", hidden()]);
      export function f(plan) {
        const model = plan === "e" ? NO_FORCING : FORCING;
        if (AUTO.has(model)) return;
        return client.messages.create({ ...base, model, tool_choice: { type: "any" } });
      }`,
  });
});

describe("a list that is filled elsewhere", () => {
  testErrors({
    "by a callback on a function's result": `
      const tools = [];
      const list = () => [{ n: "search" }];
      list().forEach((t) => {
        tools.push({ ...search, name: t.n });
      });
      await client.messages.create({ ...base, model: FORCING, tools, tool_choice: { type: "tool", name: "search" } });`,
    "by a function that it is passed to": {
      code: `
      import { addAll } from "./x";
      const tools = [];
      const n = await addAll(tools);
      await client.messages.create({ ...base, model: FORCING, tools, tool_choice: { type: "tool", name: "search" } });`,
      files: {
        "x.ts": `
      export async function addAll(list) {
        for (const t of await (await fetch("/t")).json()) list.push(t);
        return true;
      }`,
      },
    },
    "by a call in a test": {
      code: `
      import { load } from "./x";
      const tools = {};
      if (!load(tools)) throw new Error();
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: Object.values(tools),
        tool_choice: { type: "tool", name: "search" },
      });`,
      files: {
        "x.ts": `
      export function load(o) {
        o.s = globalThis.tool;
        return true;
      }`,
      },
    },
    "by another file": {
      code: `
      export const tools = [];
      export function f() {
        return client.messages.create({
          ...base,
          model: FORCING,
          tools,
          tool_choice: { type: "tool", name: "search" },
        });
      }`,
      files: {
        "plugin.ts": `
      import { tools } from "./main";
      tools.push({ name: "search", input_schema: { type: "object" } });`,
      },
    },
    "under another name": `
      const reg = { tools: [] };
      export function add(t) {
        const { tools } = reg;
        tools.push(t);
      }
      export function f() {
        return client.messages.create({
          ...base,
          model: FORCING,
          tools: reg.tools,
          tool_choice: { type: "tool", name: "search" },
        });
      }`,
    "by a subclass": `
      export abstract class A {
        protected tools = [];
        run() {
          return client.messages.create({
            ...base,
            model: FORCING,
            tools: this.tools,
            tool_choice: { type: "tool", name: "other" },
          });
        }
      }`,
    "through an alias of this": `
      export class A {
        tools = [];
        init() {
          const self = this;
          self.tools.push(search);
        }
        run() {
          return client.messages.create({
            ...base,
            model: FORCING,
            tools: this.tools,
            tool_choice: { type: "tool", name: "search" },
          });
        }
      }`,
    "by an object's method": `
      const agent = {
        tools: [],
        add(t) {
          this.tools.push(t);
        },
        run() {
          return client.messages.create({
            ...base,
            model: FORCING,
            tools: this.tools,
            tool_choice: { type: "tool", name: "search" },
          });
        },
      };
      export default agent;`,
  });
});

describe("the order of events", () => {
  testErrors({
    "a closure keeps its own turn's variable": `
      const fns = [];
      for (let i = 0; i < 2; i++) fns.push(() => ({ ...search, name: "t" + i }));
      await client.messages.create({ ...base, model: FORCING, tools: fns.map((f) => f()) });`,
    "a handler may run before the block's write": `
      let model = FORCING;
      try {
        await risky();
        model = NO_FORCING;
      } catch {
        await client.messages.create({ ...base, model, tool_choice: { type: "any" } });
      }`,
    "a function's result is taken before a later write": `
      let m = FORCING;
      function cur() {
        return m;
      }
      const chosen = cur();
      m = NO_FORCING;
      await client.messages.create({ ...base, model: chosen, tool_choice: { type: "any" } });`,
    "a counter in a helper": `
      let n = 0;
      function id() {
        return n++;
      }
      const a = id(),
        b = id();
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [
          { ...search, name: "t" + a },
          { ...search, name: "t" + b },
        ],
      });`,
    "two fields change together": `
      export class A {
        force = false;
        model = NO_FORCING;
        downgrade() {
          this.model = FORCING;
          this.force = true;
        }
        run() {
          return client.messages.create({
            ...base,
            model: this.model,
            tool_choice: this.force ? { type: "any" } : { type: "auto" },
          });
        }
      }`,
    arguments: `
      function mk() {
        return { ...search, name: arguments[0] ?? "a.b" };
      }
      await client.messages.create({ ...base, model: FORCING, tools: [mk("ok")] });`,
    "a timer runs after a later write": `
      export function f() {
        let model = NO_FORCING;
        setTimeout(() => client.messages.create({ ...base, model, tool_choice: { type: "any" } }));
        model = FORCING;
      }`,
    "a handler runs after the list is filled": `
      import express from "express";
      export async function main() {
        const tools = [];
        const app = express();
        app.post("/", () =>
          client.messages.create({ ...base, model: FORCING, tools, tool_choice: { type: "tool", name: "search" } }),
        );
        tools.push(search);
      }`,
    "a callback reads a variable that is assigned later": `
      const get = () => ["a"];
      let p = "a_";
      const one = get().map((n) => p + n);
      p = "b_";
      const two = get().map((n) => p + n);
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [...one, ...two].map((name) => ({ ...search, name })),
      });`,
    "a later call sets a field to an unknown": `
      import { pick } from "x";
      class C {
        setModel(m) {
          this.model = m;
        }
      }
      const c = new C();
      c.setModel(NO_FORCING);
      c.setModel(await pick().id);
      await client.messages.create({ ...base, model: c.model, tool_choice: { type: "any" } });`,
  });
});

describe("a default that the caller does not take", () => {
  testErrors({
    "a parameter's default": `
      const ask = ({ model = NO_FORCING, force = false }) =>
        client.messages.create({ ...base, model, tool_choice: force ? { type: "any" } : undefined });
      export const f = (model: string) => ask({ model, force: true });`,
    "a fallback": `
      import { hidden } from "x";
      const ask = (o) => client.messages.create({ ...base, model: o.model ?? NO_FORCING, tool_choice: o.choice });
      export const f = () => ask({ model: hidden(), choice: { type: "any" } });`,
  });
});

describe("a key that is not sent", () => {
  testErrors({
    "one that is not enumerable": `
      const t = { ...search };
      Object.defineProperty(t, "meta", { value: 1 });
      await client.messages.create({ ...base, model: FORCING, tools: [t] });`,
    "a private field": `
      class X {
        #secret = 1;
        name = "a";
        description = "b";
        input_schema = { type: "object" };
        static k = 1;
        declare z: string;
      }
      await client.messages.create({ ...base, model: FORCING, tools: [new X()] });`,
  });
});

describe("a placeholder", () => {
  testErrors({
    "a base class's blank fields": `
      export class BaseTool {
        name = "";
        description = "";
        input_schema = {};
      }
      export class S extends BaseTool {
        name = "s";
        description = "x";
        input_schema = { type: "object" };
      }`,
    "a blank form": `
      export const emptyTool = () => ({
        name: "",
        description: "",
        input_schema: { type: "object", properties: {} },
      });`,
    "an empty fallback for the type checker": `
      export function f(ts) {
        return client.messages.create({
          ...base,
          model: FORCING,
          tools: ts.map((t) => ({
            name: t.function?.name ?? "",
            description: t.description ?? "",
            input_schema: t.parameters ?? { type: "object" },
          })),
        });
      }`,
    "a test that mocks the SDK": `
      import { vi } from "vitest";
      vi.mock("@anthropic-ai/sdk");
      await client.messages.create({ ...base, model: "claude-3-opus-20240229" });`,
    "a row that stores a schema as text": `export const row = { name: "a", description: "x", input_schema: JSON.stringify({ type: "object" }) };`,
    "a template whose name is filled in": `
      await fetch("https://api.anthropic.com/v1/messages", {
        method: "POST",
        body: JSON.stringify({ ...base, model: FORCING, tools: [{ ...search, name: "{{name}}" }] }).replace(
          "{{name}}",
          "a",
        ),
      });`,
  });
});

describe("a type with few values", () => {
  testErrors({
    "a union": `
      export function f(mode: "a" | "b") {
        return client.messages.create({
          ...base,
          model: mode === "a" ? FORCING : NO_FORCING,
          tool_choice: mode !== "b" ? { type: "any" } : { type: "auto" },
        });
      }`,
    "an enum": `
      enum M {
        A = "a",
        B = "b",
      }
      export function f(mode: M) {
        return client.messages.create({
          ...base,
          model: mode === M.A ? FORCING : NO_FORCING,
          tool_choice: mode === M.B ? { type: "auto" } : { type: "any" },
        });
      }`,
    "a switch with no default": `
      export function f(k: "a" | "b") {
        let tools;
        switch (k) {
          case "a":
            tools = [search];
            break;
          case "b":
            tools = [search, { ...search, name: "b" }];
            break;
        }
        return client.messages.create({ ...base, model: FORCING, tools, tool_choice: { type: "any" } });
      }`,
  });
});

describe("another file", () => {
  testErrors({
    "changes the settings when it is imported": {
      code: `
      import { cfg } from "./cfg";
      import "./ov";
      await client.messages.create({
        ...base,
        model: cfg.model,
        tool_choice: cfg.force ? { type: "any" } : undefined,
      });`,
      files: {
        "cfg.ts": `export const cfg = { model: "claude-opus-5-5", force: true };`,
        "ov.ts": `
      import { cfg } from "./cfg";
      cfg.force = false;`,
      },
    },
    "assigns its own export": {
      code: `
      import { model, use } from "./m";
      use(FORCING);
      await client.messages.create({ ...base, model, tool_choice: { type: "any" } });`,
      files: {
        "m.ts": `
      export let model = "claude-opus-5-5";
      export function use(m) {
        model = m;
      }`,
      },
    },
  });
});
