import { testRule } from "../../../../../test/support/rule-tester.ts";
import { GOOD_DESCRIPTION, serving, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./consistent-annotations.ts";

const hinted = (name, hints) => serving(`[${tool(name, GOOD_DESCRIPTION, "", `annotations: { ${hints} }`)}]`);

testRule(rule, {
  valid: {
    "a reader": hinted("read_file", "readOnlyHint: true, destructiveHint: false"),
    "a destroyer": hinted("delete_file", "readOnlyHint: false, destructiveHint: true"),
    "a writer that destroys nothing": hinted("create_file", "destructiveHint: false"),
    "a verb as the topic": hinted("get_delete_requests", "readOnlyHint: true"),
    "the status of an action": hinted("deploy_status", "readOnlyHint: true"),
    "something made in the reply": hinted("create_chart", "readOnlyHint: true"),
    "a reader that also writes": hinted("find_and_remove", "destructiveHint: true"),
    "a query, which may be any SQL": hinted("query_database", "destructiveHint: true"),
    "an unknown hint": hinted("delete_file", "readOnlyHint: isSafe()"),
  },
  invalid: {
    "read-only on a destroyer": { code: hinted("delete_file", "readOnlyHint: «true»"), messageId: "readOnlyWriter" },
    "after a prefix, once": {
      code: hinted("githubUpdateIssue", "readOnlyHint: «true», destructiveHint: true"),
      messageId: "readOnlyWriter",
    },
    "both hints": {
      code: hinted("sync", "readOnlyHint: true, destructiveHint: «true»"),
      messageId: "readOnlyAndDestructive",
    },
    "a harmless destroyer": { code: hinted("purge_cache", "destructiveHint: «false»"), messageId: "harmlessDestroyer" },
    "a destructive reader": { code: hinted("list_files", "destructiveHint: «true»"), messageId: "destructiveReader" },
  },
});
