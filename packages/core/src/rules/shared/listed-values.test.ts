import { expect, test } from "vitest";
import { listedValues } from "./listed-values.ts";

test.each([
  ["One of: open, closed, merged.", ["open", "closed", "merged"]],
  ["The state. Valid values are open and closed.", ["open", "closed"]],
  ["Sort order: 'asc' or 'desc'", ["asc", "desc"]],
  ['Either "png", "jpg", or "gif".', ["png", "jpg", "gif"]],
  ["Size (small | large)", ["small", "large"]],
])("%s lists its values", (description, values) => {
  expect(listedValues(description)).toEqual(values);
});

test.each([
  "A branch, such as 'main' or 'dev'.",
  "Language (e.g. 'en' or 'pt')",
  "One of the rooms that the guest booked.",
  "One of name, email or phone must be given.",
  "Comma-separated. Allowed values: read, write.",
  "Use 'me' or the user's id.",
  "The commit from get_merge_request (`sha` or `diff_refs.head_sha`).",
  "The name or number of the room.",
])("%s does not", (description) => {
  expect(listedValues(description)).toBeUndefined();
});
