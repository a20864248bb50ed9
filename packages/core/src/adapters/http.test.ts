import { describe, expect, test } from "vitest";
import { testFindings } from "../../../../test/support/findings-table.ts";
import { analyseFiles } from "../../../../test/support/project.ts";
import { inventoryOf } from "../listing/inventory.ts";

const HEAD = `const URL_ = "https://api.anthropic.com/v1/messages";
const params = {
  model: "claude-opus-5-5", max_tokens: 9, messages: [],
  tools: [{ name: "find", input_schema: { type: "object" } }], tool_choice: { type: "any" },
};
const text = JSON.stringify(params);`;
const rejected = (code: string) => ({ code, finds: 'no-unsupported-forced-choice: { type: "any" }' });

describe("HTTP clients", () =>
  testFindings(HEAD, undefined, {
    "node:https with options": rejected(`import https from "node:https";
      const sending = https.request({ hostname: "api.anthropic.com", path: "/v1/messages" }, () => {});
      sending.write(text);
      sending.end();`),
    "node:https with a URL, in a promise": rejected(`const { request } = require("https");
      module.exports = () => new Promise((done, fail) => request(URL_, {}, done).on("error", fail).end(text));`),
    "node:https to another host": `import https from "node:https";
      https.request({ hostname: "llm.example.com", path: "/v1/messages" }).end(text);`,
    "an axios instance": rejected(`import axios from "axios";
      axios.create({ baseURL: "https://api.anthropic.com/v1" }).post("/messages", params);`),
    "an axios instance that is called": rejected(`import axios from "axios";
      axios.create({ baseURL: "https://api.anthropic.com" })({ url: "/v1/messages", data: params });`),
    "a full URL overrides the base": `import axios from "axios";
      axios.create({ baseURL: "https://api.anthropic.com" }).post("https://llm.example.com/messages", params);`,
    "a ky instance": rejected(`import ky from "ky";
      ky.create({ prefixUrl: "https://api.anthropic.com/v1" }).post("messages", { json: params });`),
    Obsidian: rejected(`import { requestUrl } from "obsidian"; requestUrl({ url: URL_, body: text });`),
    "Apps Script": rejected("UrlFetchApp.fetch(URL_, { payload: text });"),
    Nuxt: rejected("$fetch(URL_, { body: params });"),
    "a function that sends nothing": "describeCall(URL_, { body: params });",
  }));

const sdk = (options: string, more = "") =>
  `import Anthropic from "@anthropic-ai/sdk"; new Anthropic({ ${options} }).messages.create(params, { ${more} });`;

describe("what stands between the SDK and the API", () =>
  testFindings(HEAD, undefined, {
    "a fetch that only logs": rejected(sdk("fetch: (url, init) => { log(url); return fetch(url, init); }")),
    "a fetch that rewrites the body": sdk("fetch: (url, init) => fetch(url, { ...init, body: repair(init.body) })"),
    "a fake fetch": sdk(`fetch: async () => new Response("{}")`),
    "a body in the call's options": sdk("", "body: { ...params, tool_choice: undefined }"),
    "other options of the call": rejected(sdk("", "timeout: 5")),
  }));

test("the listing says that a model which the code tests is not judged as the target", () => {
  const code = `${HEAD}\nconst model = "claude-opus-5"; if (/opus-4/.test(model)) params.temperature = 0;
    fetch(URL_, { body: JSON.stringify({ ...params, model }) });`;
  const { requests } = inventoryOf(analyseFiles({ "main.ts": code }, "main.ts", { targetModel: "claude-opus-5-5" }));
  expect(requests.flatMap(({ unresolved }) => unresolved.map(({ reason }) => reason))).toEqual([
    expect.stringContaining("is tested by the code"),
  ]);
});

test("the listing says that no model rule applies behind an unknown base URL", () => {
  const unresolvedWith = (options: string) =>
    inventoryOf(analyseFiles({ "main.ts": `${HEAD}\n${sdk(options)}` }, "main.ts")).requests.flatMap(({ unresolved }) =>
      unresolved.map(({ path }) => path),
    );
  expect(unresolvedWith("")).toEqual([]);
  expect(unresolvedWith("baseURL: process.env.GATEWAY")).toEqual(["platform"]);
});
