import { defineConfig } from "vitest/config";

// These tests download packages, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: { include: ["test/install/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
