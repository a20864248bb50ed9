import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./no-overlapping-tools.ts";

const about = (verb, what) =>
  `"${verb} the ${what} of a project by keyword. Use it when the user asks about past work. Returns ten results, newest first."`;
const DOCS = about("Searches", "documents");

testRule(rule, {
  valid: {
    "different descriptions": sending(tool("search_docs", DOCS), tool("find_order")),
    "siblings that differ in the word that counts": sending(
      tool("search_issues", about("Searches", "issues")),
      tool("search_labels", about("Searches", "labels")),
    ),
    "siblings that differ in the verb": sending(
      tool("search_docs", DOCS),
      tool("delete_docs", about("Deletes", "documents")),
    ),
    "tools that are never sent together": request(
      `tools: [process.env.OLD ? ${tool("search_docs", DOCS)} : ${tool("search_kb", DOCS)}]`,
    ),
    "holes that may tell them apart": sending(
      tool("search_docs", `${DOCS} + process.env.A`),
      tool("search_kb", `${DOCS} + process.env.B`),
    ),
    placeholders: sending(tool("search_docs", `"TODO"`), tool("search_kb", `"TODO"`)),
    "a higher threshold": {
      code: sending(tool("search_docs", DOCS), tool("search_kb", about("Searches", "pages"))),
      options: { similarity: 1 },
    },
  },
  invalid: {
    "a copy": {
      code: sending(tool("search_docs", DOCS), tool("search_kb", `«${DOCS}»`)),
      message: /^`search_kb` has nearly the same description as `search_docs`\./,
      related: [/`search_docs`/],
    },
    "a synonym": { code: sending(tool("search_docs", DOCS), tool("find_docs", `«${about("Finds", "documents")}»`)) },
    "each copy once": { code: sending(tool("a", DOCS), tool("b", `«${DOCS}»`), tool("c", `«${DOCS}»`)) },
  },
});
