import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./valid-cache-control.ts";

const SHORT = `{ type: "ephemeral" }`;
const LONG = `{ type: "ephemeral", ttl: "1h" }`;
const tool = (control, index) =>
  `\n    { ...search, name: "t${index}"${control ? `, cache_control: ${control}` : ""} },`;
const tools = (...controls) => `tools: [${controls.map(tool).join("")}\n  ]`;
const block = (control) => `[{ type: "text", text: "Be brief.", cache_control: ${control} }]`;
const lastBlock = (control) => `messages: [{ role: "user", content: ${block(control)} }]`;
const FOUR = [SHORT, SHORT, SHORT, SHORT];

testRule(rule, {
  valid: {
    four: request(tools(...FOUR)),
    "a null one": request(tools(...FOUR, "null")),
    "one that may be undefined": request(tools(...FOUR, "load()")),
    "two that exclude each other": request(
      tools(SHORT, SHORT, SHORT, `on ? ${SHORT} : undefined`, `on ? undefined : ${SHORT}`),
      "const [, , on] = process.argv;",
    ),
    "the request's, on a block that has its own": request(
      `${tools(SHORT, SHORT, SHORT)}, ${lastBlock(SHORT)}, cache_control: ${SHORT}`,
    ),
    "the longer TTL first": request(`system: ${block(SHORT)}, ${tools(LONG)}`),
    "an unknown TTL": request(tools(`{ type: "ephemeral", ttl: load() }`, LONG)),
  },
  invalid: {
    "five tools": {
      code: request(tools(...FOUR, `«${SHORT}»`)),
      message: /^The request has 5 cache breakpoints/,
      suggestions: [{ messageId: "keepLast", output: request(tools("", "", "", "", SHORT)) }],
    },
    "tools, system and messages together": {
      code: request(`${tools(SHORT, SHORT, SHORT)}, system: ${block(SHORT)}, ${lastBlock(`«${SHORT}»`)}`),
      suggestions: ["keepLast"],
    },
    "the request's takes a slot": {
      code: request(`${tools(...FOUR)}, cache_control: «${SHORT}»`),
      messageId: "tooMany",
    },
    "one map for all tools": {
      code: request(`tools: ["a", "b", "c", "d", "e"].map((name) => ({ ...search, name, cache_control: «${SHORT}» }))`),
      suggestions: [],
    },
    "a longer TTL after the default": {
      code: request(`system: ${block(`«${LONG}»`)}, ${tools(SHORT)}`),
      messageId: "ttlOrder",
    },
    "a TTL unlike the last block's": {
      code: request(`${lastBlock(LONG)}, cache_control: «${SHORT}»`),
      messageId: "ttlMismatch",
    },
  },
});
