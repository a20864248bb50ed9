import { expect, test, vi } from "vitest";
import { extend } from "./proxy.ts";

function extended(own, feature) {
  const log = vi.fn();
  const service = extend(
    { getSemanticDiagnostics: own } as never,
    { getSemanticDiagnostics: feature },
    { isOn: () => true, log },
  );
  return { log, ask: () => service.getSemanticDiagnostics("a.ts") };
}

test.each(["before", "after"])("TypeScript's answer comes back when a feature throws %s asking for it", (when) => {
  const own = vi.fn((file) => [file]);
  const { ask, log } = extended(own, (answer) => {
    if (when === "after") answer();
    throw new Error("a bug");
  });
  expect(ask()).toEqual(["a.ts"]);
  expect(own).toHaveBeenCalledOnce();
  expect(log).toHaveBeenCalledWith(expect.stringContaining("a bug"));
});

test("a cancellation passes through", () => {
  const own = vi.fn(() => {
    throw new Error("cancelled");
  });
  const { ask, log } = extended(own, (answer) => answer());
  expect(ask).toThrow("cancelled");
  expect(own).toHaveBeenCalledOnce();
  expect(log).not.toHaveBeenCalled();
});
