import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { filesBlindToDatabase, longestFirst } from "./test/support/suites.ts";
import tsconfig from "./tsconfig.json" with { type: "json" };

/** Tests run the source, where the package's exports would lead to `dist/`. */
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name.replace("*", "(.+)")}$`),
  replacement: join(import.meta.dirname, file.replace("*", "$1")),
}));

/** Tests against outside programs: LibreOffice, poppler, qpdf, clamd, SeaweedFS and MCP's conformance suite. */
const PEER_TESTS = "test/**/*.peer.test.ts";
/** Several real servers on a Postgres of their own, and what happens when a part fails. */
const FAULT_TESTS = "test/faults/*.test.ts";
/** The package as a user installs it. */
const PACKAGE_TESTS = "test/package/*.test.ts";

/** They fuzz, try every role on every tool, or start a server, a browser or the compiler again and again, which takes minutes. */
const SLOW_TESTS = [
  "test/chase-overdue-invoices.test.ts",
  "test/manual/{changes,examples,first-tools}.test.ts",
  "test/catalog/{isolation,no-500,permissions,rows-read,undo,undo-at-length}.test.ts",
  "test/console/{*.browser,every-form}.test.ts",
  "test/codegen/{conformance/command,generate,migrations,resources/{imported-tables,migrations},signatures}.test.ts",
  "test/codegen/diff/{documents,repository,soundness}.test.ts",
  "test/handlers/agent/{durability,thinking}.test.ts",
  "test/handlers/artifacts/{access,upload-page,uploads/screen}.test.ts",
  "test/handlers/imports/{job,leash,matching,reading,resource,resource-project,round-trip}.test.ts",
  "test/handlers/undo/{artifacts,crm,one-key}.test.ts",
  "test/handlers/module-sets.test.ts",
  "test/handlers/views/sandbox.test.ts",
  "test/handlers/webhooks/crash.test.ts",
  "test/runtime/history/{durability,undo}.test.ts",
  "test/handlers/workspace/browser.test.ts",
  "test/runtime/metrics.test.ts",
  "test/runtime/backup/{format,key,restore,suspension}.test.ts",
  "test/runtime/cli/{backup,builtins,migrate,own-project,serve,start}.test.ts",
  "test/runtime/client/types.test.ts",
  "test/runtime/core/builtins.test.ts",
  "test/runtime/doors/{docs-browser,readiness}.test.ts",
  "test/runtime/doors/console/browser.test.ts",
  "test/runtime/service/{guest,mounted}.test.ts",
  "test/handlers/artifacts/search/transcripts.test.ts",
  "test/handlers/connectors/sign-in.test.ts",
  "test/handlers/workspace/tool-forms.test.ts",
];

/** They test a browser, a client, the generator or a step before the handler. Other tests run the server's queries for them on Postgres. */
const ABOVE_THE_DATABASE = [
  "test/manual/*.test.ts",
  "test/catalog/closed-bodies.test.ts",
  "test/console/*.browser.test.ts",
  "test/handlers/agent/{providers,thinking}.test.ts",
  "test/handlers/module-sets.test.ts",
  "test/codegen/conformance/command.test.ts",
  "test/handlers/workspace/{browser,tool-forms}.test.ts",
  "test/handlers/artifacts/upload-page.test.ts",
  "test/handlers/imports/resource-project.test.ts",
  "test/handlers/views/sandbox.test.ts",
  "test/runtime/cli/{builtins,callers/commands,login,mcp,own-project}.test.ts",
  "test/runtime/doors/{console/browser,docs,docs-browser,readiness}.test.ts",
  "test/runtime/service/mounted.test.ts",
];

/** Slow tests that only `test:postgres` runs. Other tests run their queries on the embedded database, or they open one themselves. */
const ON_POSTGRES_ALONE = [
  "test/chase-overdue-invoices.test.ts",
  "test/catalog/{rows-read,undo}.test.ts",
  "test/console/every-form.test.ts",
  "test/handlers/imports/matching.test.ts",
  "test/runtime/backup/{key,suspension}.test.ts",
  "test/runtime/cli/backup.test.ts",
];

const sequence = {
  sequencer: longestFirst([
    /under-load|dead-parts|upgrade/,
    /catalog\/(no-500|permissions|isolation)|pgbouncer|several-nodes/,
    /own-project|durability|chase-overdue|manual\/(examples|first)|signatures|soundness|repository|search\/|catalog\//,
    /\/test\/.*(cli|backup)\//,
  ]),
};

const EVERY_TEST = ["test/**/*.test.ts"];
const APART = [PEER_TESTS, FAULT_TESTS, PACKAGE_TESTS];
const QUICK_FILES = { include: EVERY_TEST, exclude: [...APART, ...SLOW_TESTS] };
const FILES_BY_MODE: Record<string, object> = {
  slow: { include: SLOW_TESTS, exclude: ON_POSTGRES_ALONE },
  // These often wait, for a lease, a lock or another program, and a third worker uses that time.
  whole: {
    include: EVERY_TEST,
    exclude: [...APART, ...filesBlindToDatabase(), ...ABOVE_THE_DATABASE],
    maxWorkers: 3,
  },
  peers: { include: [PEER_TESTS], maxWorkers: 3 },
};

const LOADING = {
  // Megabytes of plain JavaScript, which need no transform.
  server: { deps: { external: [/\/generated\/validators\//] } },
  // Every suite loads the same thousand source files.
  experimental: { fsModuleCache: true },
};

const FAULT_SUITE = {
  ...LOADING,
  include: [FAULT_TESTS],
  globalSetup: "test/faults/support/global-setup.ts",
  // These tests mostly wait for time-outs.
  maxWorkers: 4,
  sequence,
  testTimeout: 240_000,
  hookTimeout: 240_000,
};

const PACKAGE_SUITE = {
  ...LOADING,
  include: [PACKAGE_TESTS],
  globalSetup: "test/package/support/global-setup.ts",
  maxWorkers: 2,
  sequence,
  // An install may have to download everything.
  testTimeout: 600_000,
  hookTimeout: 120_000,
};

const OWN_SUITES: Record<string, object> = { faults: FAULT_SUITE, package: PACKAGE_SUITE };

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [...alias, { find: /^uuid$/, replacement: join(import.meta.dirname, "test/support/uuid.ts") }],
  },
  test: OWN_SUITES[mode] ?? {
    maxWorkers: 2,
    ...(FILES_BY_MODE[mode] ?? QUICK_FILES),
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/check-every-response.ts",
    // Every test works in a workspace of its own, so a worker's files can share one database.
    isolate: false,
    execArgv: [
      // Node 20 would optimise the embedded database's code far too early. Later versions have this value.
      "--wasm-tiering-budget=13000000",
      // With room to spare, a worker collects its garbage far less often.
      "--min-semi-space-size=64",
      "--max-semi-space-size=64",
      "--initial-old-space-size=1024",
    ],
    ...LOADING,
    // The default of a second is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    sequence,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
