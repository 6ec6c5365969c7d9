import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // Only a guard against hangs: no test is about time.
    testTimeout: 120_000,
    maxWorkers: "100%",
    // Loading the source once a worker, and not once a file, saves a third of the time.
    isolate: false,
    // No test uses the network, and reading certificates can double the time that a process takes to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Node itself loads the build, and the rulesets that tests write.
    server: { deps: { external: [/\/dist\//, /scoring-nim-test-/] } },
    coverage: {
      enabled: Boolean(process.env.COVERAGE),
      include: ["src/**/*.ts"],
      exclude: ["src/explorer/**"],
      reporter: [["text", { skipFull: true }], "lcovonly"],
    },
  },
});
