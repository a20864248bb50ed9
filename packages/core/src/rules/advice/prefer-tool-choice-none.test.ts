import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./prefer-tool-choice-none.ts";

const CACHED = `const system = [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } }];
const messages = load();
const last = process.argv.length > 2;`;
const turn = (props, before = CACHED) => request(`system, messages, ${props}`, before);
const next = (props) => `await client.messages.create({ model: "claude-sonnet-4-6", max_tokens: 9, ${props} });`;

testRule(rule, {
  valid: {
    none: turn(`tools: [search], tool_choice: last ? { type: "none" } : undefined`),
    "no tools on any turn": turn(""),
    "no cache": turn("tools: last ? undefined : [search]", CACHED.replace(/, cache_control: {.*?}/, "")),
    "a single turn": request("system, tools: last ? undefined : [search]", CACHED),
    "another conversation": turn("tools: [search]") + next("system, messages: loadOthers()"),
  },
  invalid: {
    "left out on the last turn": { code: turn("tools: «last ? undefined : [search]»"), messageId: "dropped" },
    "emptied on the last turn": { code: turn("tools: «last ? [] : [search]»") },
    "a closing call without them": { code: turn("tools: [search]") + next("system, messages: «messages»") },
  },
});
