import { testRule } from "../../../../../test/support/rule-tester.ts";
import { forcing, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./no-vague-tool-name.ts";

const CLEAR = ["process_refund", "run_tests", "run_task", "get_task", "handle_dispute", "search", "execute_sql"];
const VAGUE = ["handle_request", "process", "do_task", "tool1", "myTool", "doStuff", "get-data", "helper_v2"];

testRule(rule, {
  valid: {
    "names with an object": sending(...CLEAR.map((name) => tool(name))),
    "a service prefix": sending(tool("billing_handle_request")),
    "a hole in the name": sending(`{ name: \`process\${process.env.KIND}\`, input_schema: { type: "object" } }`),
    "a lone forced tool": forcing(tool("process")),
    "an allowed name": { code: sending(tool("execute")), options: { allow: ["execute"] } },
  },
  invalid: {
    "vague names": { code: sending(...VAGUE.map((name) => tool(`«"${name}"»`))), messageId: "vague" },
  },
});
