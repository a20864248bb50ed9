import { describe } from "vitest";
import { testErrors } from "../../../../test/support/error-table.ts";

describe("the client", () => {
  testErrors({
    "in an injected service": {
      code: `
      import { Injectable } from "@nestjs/common";
      import { Llm } from "./llm";
      @Injectable()
      export class S {
        constructor(private readonly llm: Llm) {}
        go() {
          return this.llm.ask({ model: NO_FORCING, choice: { type: "any" } });
        }
      }`,
      files: {
        "llm.ts": `
      export class Llm {
        private c = new Anthropic();
        async ask({ model, choice }) {
          return this.c.messages.create({ ...base, model, tool_choice: choice });
        }
      }`,
      },
      finds: "no-unsupported-forced-choice",
    },
    "in a singleton": {
      code: `
      class L {
        private static i: L;
        static get() {
          if (!L.i) L.i = new L();
          return L.i;
        }
        ask(m) {
          return client.messages.create({ ...base, model: m, tool_choice: { type: "any" } });
        }
      }
      export const go = () => L.get().ask(NO_FORCING);`,
      finds: "no-unsupported-forced-choice",
    },
    "made at first use": {
      code: `
      let c;
      function get() {
        if (!c) c = new Anthropic();
        return c;
      }
      export const go = () => get().messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "cached on globalThis": {
      code: `
      const g = globalThis as any;
      const c = g.c ?? (g.c = new Anthropic());
      await c.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "imported late": {
      code: `
      export async function go() {
        const { default: A } = await import("@anthropic-ai/sdk");
        return new A().messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "in an imported intersection type": {
      code: `
      import type { Ctx } from "./ctx";
      export const go = (ctx: Ctx) =>
        ctx.llm.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      files: {
        "ctx.ts": `
      import type Anthropic from "@anthropic-ai/sdk";
      export type Ctx = { db: unknown } & { llm: Anthropic };`,
      },
      finds: "no-unsupported-forced-choice",
    },
    "in an interface's base": {
      code: `
      interface A {
        llm: Anthropic;
      }
      interface B extends A {
        x: 1;
      }
      export const go = ({ llm }: B) =>
        llm.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "typed as a factory's result": {
      code: `
      const mk = () => new Anthropic();
      export const go = (c: ReturnType<typeof mk>) =>
        c.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    extended: {
      code: `
      class C extends Anthropic {
        ask() {
          return this.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } });
        }
      }
      await new C().ask();`,
      finds: "no-unsupported-forced-choice",
    },
  });
});

describe("a wrapper", () => {
  testErrors({
    "a library's retry": {
      code: `
      import pRetry from "p-retry";
      export const go = () =>
        pRetry(() => client.messages.create({ ...base, model: NO_FORCING, tool_choice: { type: "any" } }), {
          retries: 3,
        });`,
      finds: "no-unsupported-forced-choice",
    },
    "the program's own retry": {
      code: `
      async function retry(fn, n = 3) {
        let e;
        for (let i = 0; i < n; i++) {
          try {
            return await fn();
          } catch (x) {
            e = x;
            await new Promise((r) => setTimeout(r, 2 ** i));
          }
        }
        throw e;
      }
      const ask = (p) => retry(() => client.messages.create({ ...base, ...p }));
      export const go = () => ask({ model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "a promise's executor": {
      code: `
      const ask = (m) =>
        new Promise((res, rej) => {
          client.messages.create({ ...base, model: m, tool_choice: { type: "any" } }).then(res, rej);
        });
      await ask(NO_FORCING);`,
      finds: "no-unsupported-forced-choice",
    },
    "a queue": {
      code: `
      import PQueue from "p-queue";
      const q = new PQueue();
      const ask = (m) => q.add(() => client.messages.create({ ...base, model: m, tool_choice: { type: "any" } }));
      await ask(NO_FORCING);`,
      finds: "no-unsupported-forced-choice",
    },
    "an async generator": {
      code: `
      async function* run(m) {
        const s = await client.messages.create({ ...base, model: m, stream: true, tool_choice: { type: "any" } });
        for await (const e of s) yield e;
      }
      export async function go() {
        for await (const e of run(NO_FORCING)) console.log(e);
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "a builder": {
      code: `
      class B {
        p: any = { ...base };
        model(m) {
          this.p.model = m;
          return this;
        }
        force() {
          this.p.tool_choice = { type: "any" };
          return this;
        }
        send() {
          return client.messages.create(this.p);
        }
      }
      await new B().model(NO_FORCING).force().send();`,
      finds: "no-unsupported-forced-choice",
    },
    "a curried function": {
      code: `
      const mk = (m) => (tc) => client.messages.create({ ...base, model: m, tool_choice: tc });
      await mk(NO_FORCING)({ type: "any" });`,
      finds: "no-unsupported-forced-choice",
    },
    "a table of providers": {
      code: `
      const P = {
        anthropic: (o) =>
          client.messages.create({ ...base, model: o.model, tool_choice: o.force ? { type: "any" } : undefined }),
        openai: (o) => fetch("https://api.openai.com/v1"),
      };
      const ask = (o) => P[o.provider](o);
      await ask({ provider: "anthropic", model: NO_FORCING, force: true });`,
      finds: "no-unsupported-forced-choice",
    },
    "a factory of provider classes": {
      code: `
      interface P {
        ask(m): any;
      }
      class A implements P {
        ask(m) {
          return client.messages.create({ ...base, model: m, tool_choice: { type: "any" } });
        }
      }
      class O implements P {
        ask(m) {
          return 1;
        }
      }
      function mk(n): P {
        switch (n) {
          case "a":
            return new A();
          default:
            return new O();
        }
      }
      export const go = () => mk(process.env.P ?? "a").ask(NO_FORCING);`,
      finds: "no-unsupported-forced-choice",
    },
    "a converter from OpenAI's shape": {
      code: `
      const conv = (tc) => {
        if (!tc) return undefined;
        if (tc === "required") return { type: "any" };
        if (typeof tc === "string") return { type: tc };
        return { type: "tool", name: tc.function.name };
      };
      const ask = (o) => client.messages.create({ ...base, model: o.model, tool_choice: conv(o.tool_choice) });
      await ask({ model: NO_FORCING, tool_choice: { type: "function", function: { name: "search" } } });`,
      finds: "no-unsupported-forced-choice",
    },
    "a helper around fetch": {
      code: `
      async function post(path, body) {
        const r = await fetch(\`https://api.anthropic.com/v1/\${path}\`, {
          method: "POST",
          headers: { "x-api-key": "k" },
          body: JSON.stringify(body),
        });
        return r.json();
      }
      await post("messages", { ...base, model: NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "a route that a factory adds": {
      code: `
      import express from "express";
      function mk(model) {
        const app = express();
        app.post("/", () => client.messages.create({ ...base, model, tool_choice: { type: "any" } }));
      }
      mk(NO_FORCING);`,
      finds: "no-unsupported-forced-choice",
    },
  });
});

describe("the model", () => {
  testErrors({
    "a fallback, for a caller whose own parameter is optional": {
      code: `
      const ask = (o) => client.messages.create({ ...base, model: o.model ?? NO_FORCING, tool_choice: o.choice });
      export const f = (model?: string) => ask({ model, choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "a default, for a caller that passes the environment": {
      code: `
      const ask = (m = NO_FORCING, c) => client.messages.create({ ...base, model: m, tool_choice: c });
      ask(process.env.M, { type: "any" });`,
      finds: "no-unsupported-forced-choice",
    },
    "a frozen configuration": {
      code: `
      import { config } from "./c";
      await client.messages.create({ ...base, model: config.llm.model, tool_choice: { type: "any" } });`,
      files: {
        "c.ts": `
      const env = (k, d) => process.env[k]?.trim() || d;
      export const config = Object.freeze({ llm: { model: env("M", "claude-opus-5-5") } });`,
      },
      finds: "no-unsupported-forced-choice",
    },
    "a setting's default": {
      code: `
      import { ConfigService } from "@nestjs/config";
      export class S {
        constructor(private c: ConfigService) {}
        go() {
          return client.messages.create({
            ...base,
            model: this.c.get<string>("M", NO_FORCING),
            tool_choice: { type: "any" },
          });
        }
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "React state": {
      code: `
      import { useState } from "react";
      export function C() {
        const [model] = useState(NO_FORCING);
        const go = async () => {
          await client.messages.create({ ...base, model, tool_choice: { type: "any" } });
        };
        return go;
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "the fallback of a table": {
      code: `
      const M = { a: FORCING };
      export const go = (k) =>
        client.messages.create({ ...base, model: M[k] ?? NO_FORCING, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
    "a list of fallbacks": {
      code: `
      export async function go() {
        for (const model of [FORCING, NO_FORCING]) {
          try {
            return await client.messages.create({ ...base, model, tool_choice: { type: "any" } });
          } catch (e) {
            if (e.status !== 529) throw e;
          }
        }
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "a list of fallbacks, by index": {
      code: `
      const MS = [FORCING, NO_FORCING];
      export async function go() {
        for (let i = 0; i < MS.length; i++) {
          try {
            return await client.messages.create({ ...base, model: MS[i], tool_choice: { type: "any" } });
          } catch (e) {}
        }
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "a field of a database row": {
      code: `
      import { db } from "db";
      export async function go(id) {
        const u = await db.user.find(id);
        if (!u) return;
        return client.messages.create({
          ...base,
          model: u.plan === "pro" ? NO_FORCING : FORCING,
          tool_choice: { type: "any" },
        });
      }`,
      finds: "no-unsupported-forced-choice",
    },
  });
});

describe("the choice and thinking", () => {
  testErrors({
    "forced on the last turn": {
      code: `
      export async function go() {
        for (let i = 0; i < 5; i++) {
          const r = await client.messages.create({
            ...base,
            model: NO_FORCING,
            tool_choice: i === 4 ? { type: "any" } : { type: "auto" },
          });
          if (r.stop_reason !== "tool_use") break;
        }
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "forced on the first turn": {
      code: `
      export async function go() {
        let n = 0;
        while (true) {
          const r = await client.messages.create({
            ...base,
            model: NO_FORCING,
            tool_choice: n++ === 0 ? { type: "any" } : { type: "auto" },
          });
          if (r.stop_reason !== "tool_use") break;
        }
      }`,
      finds: "no-unsupported-forced-choice",
    },
    "a budget from a table": {
      code: `
      const B = { low: 0, high: 4000 };
      export function go(level: "low" | "high") {
        const b = B[level];
        return client.messages.create({
          ...base,
          model: FORCING,
          tool_choice: { type: "any" },
          ...(b ? { thinking: { type: "enabled", budget_tokens: b } } : {}),
        });
      }`,
      finds: "no-forced-choice-with-thinking",
    },
    "beside a variable that is assigned to itself": {
      code: `
      let v = ["a"];
      const later = () => {
        v = v;
      };
      later();
      await client.messages.create({ ...base, model: NO_FORCING, system: v, tool_choice: { type: "any" } });`,
      finds: "no-unsupported-forced-choice",
    },
  });
});

describe("the tools", () => {
  testErrors({
    "a registry": {
      code: `
      class R {
        #t = [];
        add(t) {
          this.#t.push(t);
          return this;
        }
        all() {
          return this.#t;
        }
      }
      const r = new R().add(search).add({ ...search });
      await client.messages.create({ ...base, model: FORCING, tools: r.all() });`,
      finds: "no-duplicate-tool-names",
    },
    "a module's exports": {
      code: `
      import * as ts from "./ts";
      await client.messages.create({ ...base, model: FORCING, tools: Object.values(ts) });`,
      files: {
        "ts.ts": `
      export const a = { name: "x", description: "a", input_schema: { type: "object" } };
      export const b = { name: "x", description: "b", input_schema: { type: "object" } };`,
      },
      finds: "no-duplicate-tool-names",
    },
    "instances of classes": {
      code: `
      abstract class B {
        abstract name: string;
        abstract description: string;
        def() {
          return { name: this.name, description: this.description, input_schema: { type: "object" } };
        }
      }
      class X extends B {
        name = "a.b";
        description = "x";
      }
      await client.messages.create({ ...base, model: FORCING, tools: [new X()].map((t) => t.def()) });`,
      finds: "valid-tool-name",
    },
    "a list that is given one of its own items": {
      code: `
      class B {
        list = ["h"];
        add(t) {
          this.list.push(t);
          return this;
        }
      }
      const b = new B();
      b.add(b.list.findLast(() => Boolean(process.env.B)) ?? "none");
      await client.messages.create({
        ...base,
        model: NO_FORCING,
        system: b.list,
        tool_choice: { type: "any" },
        tools: b.list.map((n, i) => ({ ...search, name: n + i })),
      });`,
      finds: "no-unsupported-forced-choice",
    },
  });
});

describe("a schema that is not sent as it is written", () => {
  testErrors({
    "as JSON text": {
      code: `
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [{ ...search, input_schema: JSON.stringify({ type: "object" }) }],
      });`,
      finds: "valid-input-schema",
    },
    "with a regular expression for a pattern": {
      code: `
      await client.messages.create({
        ...base,
        model: FORCING,
        tools: [{ ...search, input_schema: { type: "object", properties: { a: { type: "string", pattern: /a/ } } } }],
      });`,
      finds: "valid-input-schema",
    },
  });
});
