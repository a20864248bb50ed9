import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "test/fixtures/**", "test/install/**"],
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
