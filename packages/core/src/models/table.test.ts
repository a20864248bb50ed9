import { describe, expect, it } from "vitest";
import { MODEL_ROWS } from "./rows.ts";
import { createModelTable } from "./table.ts";

const table = createModelTable();
const ANY = ["anthropic", "bedrock", "vertex", "foundry", "gateway"];

describe("ids", () => {
  it.each([
    ["claude-opus-5", "claude-opus-5", ["anthropic", "vertex", "foundry"]],
    ["claude-opus-5-5[1m]", "claude-opus-5-5", ["anthropic", "vertex", "foundry"]],
    ["claude-haiku-4-5-20251001", "claude-haiku-4-5", ["anthropic", "foundry"]],
    ["claude-opus-4-0", "claude-opus-4-20250514", ["anthropic", "foundry"]],
    ["claude-3-5-sonnet-latest", "claude-3-5-sonnet-20241022", ["anthropic", "foundry"]],
    ["claude-instant-1.2", "claude-instant-1.2", ["anthropic", "foundry"]],
    ["us.anthropic.claude-opus-5-5", "claude-opus-5-5", ["bedrock"]],
    ["us-gov.anthropic.claude-opus-4-6-v1", "claude-opus-4-6", ["bedrock"]],
    ["anthropic.claude-3-5-sonnet-20241022-v2:0", "claude-3-5-sonnet-20241022", ["bedrock"]],
    ["arn:aws:bedrock:us-east-1::foundation-model/anthropic.claude-opus-4-7", "claude-opus-4-7", ["bedrock"]],
    ["arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-opus-5", "claude-opus-5", ["bedrock"]],
    ["claude-opus-4-5@20251101", "claude-opus-4-5", ["vertex"]],
    ["claude-3-5-sonnet-v2@20241022", "claude-3-5-sonnet-20241022", ["vertex"]],
    ["anthropic/claude-opus-5.5-fast", "claude-opus-5-5", ["gateway"]],
    ["anthropic/claude-3.5-sonnet", "claude-3-5-sonnet-20241022", ["gateway"]],
  ])("reads %s", (written, id, platforms) => {
    expect(table.find(written, ANY)).toMatchObject({ id, platforms });
  });

  it.each([
    "claude-opus-5-7",
    "claude-opus-5-5-mini",
    "claude-opus-5-5-20270101",
    "claude-opus-5.5",
    "claude-sonnet-4",
    "my-claude-opus-5-5",
    "arn:aws:bedrock:us-east-1:1:application-inference-profile/anthropic.claude-opus-5-5",
    "constructor",
    "__proto__",
  ])("knows nothing of %s", (written) => {
    expect(table.find(written, ANY)).toBeUndefined();
  });

  it("knows nothing behind a proxy", () => {
    expect(table.find("claude-opus-5-5", [])).toBeUndefined();
    expect(table.find("us.anthropic.claude-opus-5-5", ["anthropic"])).toBeUndefined();
  });

  it("tells Claude's ids from other makers'", () => {
    const ids = ["claude-opus-9", "eu.anthropic.claude-x", "anthropic/claude-x", "gpt-5", "amazon.nova-pro-v1:0"];
    expect(ids.map(table.isClaude)).toEqual([true, true, true, false, false]);
  });

  it.each([
    ["claude-haiku-4-5", "claude-3-haiku-20240307", "claude-haiku-4-5-20251001"],
    ["claude-haiku-4-5", "claude-opus-5", "claude-haiku-4-5"],
    ["claude-haiku-4-5", "claude-3-haiku@20240307", "claude-haiku-4-5@20251001"],
    ["claude-opus-4-6", "eu.anthropic.claude-opus-4-20250514-v1:0", "eu.anthropic.claude-opus-4-6-v1"],
    ["claude-opus-5-5", "anthropic/claude-opus-4.5", "anthropic/claude-opus-5.5"],
    ["claude-mythos-5", "us.anthropic.claude-opus-5", undefined],
    ["claude-opus-5", "arn:aws:bedrock:us-east-1::foundation-model/anthropic.claude-opus-4-7", undefined],
  ])("spells %s like %s", (id, like, spelt) => {
    expect(table.spell(id, like)).toBe(spelt);
  });
});

describe("facts", () => {
  it("never matches by prefix", () => {
    expect(table.find("claude-opus-5", ["anthropic"]).forcing).toBe(true);
    expect(table.find("claude-opus-5-5", ["anthropic"]).forcing).toBe(false);
  });

  it.each([
    ["claude-sonnet-4-20250514", ANY, { kind: "retired", date: "2026-06-15" }],
    ["us.anthropic.claude-sonnet-4-20250514-v1:0", ANY, { kind: "unknown" }],
    ["us.anthropic.claude-opus-4-20250514-v1:0", ANY, { kind: "retired" }],
    ["claude-3-7-sonnet@20250219", ANY, { kind: "retired" }],
    ["claude-sonnet-4-5", ["foundry"], { kind: "retired", date: "2026-11-30" }],
    ["claude-sonnet-4-5", ANY, { kind: "unknown" }],
    ["anthropic/claude-sonnet-4.5", ANY, { kind: "unknown" }],
    ["claude-opus-5", ANY, { kind: "active" }],
  ])("gives %s on %s its status", (written, platforms, status) => {
    expect(table.find(written, platforms).status).toEqual(status);
  });

  it("knows strict per platform", () => {
    const on = (...platforms) => table.find("claude-opus-4-7", platforms).strict;
    expect([on("anthropic"), on("bedrock"), on("vertex"), on(...ANY)]).toEqual([true, false, undefined, undefined]);
  });

  it("claims no rejection through a gateway", () => {
    expect(table.find("anthropic/claude-opus-5.5", ANY)).toMatchObject({
      forcing: undefined,
      manualThinking: undefined,
    });
  });

  it("replaces every model that is going with an active one", () => {
    for (const { replacement } of MODEL_ROWS.filter(({ status }) => status)) {
      expect(table.find(replacement, ["anthropic"]).status.kind).toBe("active");
    }
  });
});

describe("configured models", () => {
  const custom = createModelTable({
    "claude-opus-6": { forcing: false },
    "team-model": { strict: false, status: "retired", replacement: "claude-opus-6" },
    "claude-sonnet-4-5-20250929": { status: "active" },
  });

  it("adds a model in every spelling", () => {
    expect(custom.find("us.anthropic.claude-opus-6", ANY)).toMatchObject({ id: "claude-opus-6", forcing: false });
    expect(custom.ids.slice(0, 3)).toEqual(["claude-opus-6", "team-model", "claude-opus-5-6"]);
  });

  it("holds behind any base URL", () => {
    expect(custom.find("team-model", [])).toMatchObject({ strict: false, status: { kind: "retired" } });
    expect(custom.isClaude("team-model")).toBe(true);
  });

  it("changes only the given facts of a shipped model", () => {
    expect(custom.find("claude-sonnet-4-5", ["anthropic"])).toMatchObject({
      forcing: true,
      status: { kind: "active" },
    });
  });
});
