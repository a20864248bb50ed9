import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { tool } from "../../../../../test/support/tool-source.ts";
import rule from "./prefer-namespaced-names.ts";

const THINGS = ["items", "users", "files", "notes", "teams"];
const of = (service, name) =>
  THINGS.map((thing) => tool(name(thing), `"Works on ${thing} in ${service}."`)).join(",\n");
const SLACK = of("Slack", (thing) => `list_${thing}`);
const JIRA = of("Jira", (thing) => `get_${thing}`);

testRule(rule, {
  valid: {
    prefixes: request(
      `tools: [${of("Slack", (thing) => `slack_${thing}`)}, ${of("GitHub", (thing) => `gh_get_${thing}`)}]`,
    ),
    "the service later in the name": request(
      `tools: [${of("Slack", (thing) => `get_slack_${thing}`)}, ${of("Jira", (thing) => `get_jira_${thing}`)}]`,
    ),
    "one service": request(`tools: [${SLACK}, ${of("Slack", (thing) => `get_${thing}`)}]`),
    "a common word": request(`tools: [${SLACK}, ${of("linear time", (thing) => `get_${thing}`)}]`),
    "a small set": { code: request(`tools: [${SLACK}, ${JIRA}]`), options: { minTools: 11 } },
  },
  invalid: {
    "two services and no prefix": {
      code: request(`tools: «[${SLACK}, ${JIRA}]»`),
      message: /^These 10 tools span Slack and Jira.*`slack_list_items`/,
    },
  },
});
