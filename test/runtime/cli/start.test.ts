import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { migratedDatabaseSettings } from "../../support/database.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { watchModules } from "../../support/loaded-modules.ts";
import { onPostgres } from "../../support/postgres.ts";
import { serve, svc } from "../../support/processes.ts";
import { startReceiver, withStatus } from "../../support/receiver.ts";

// Start-up time and idle memory follow from what is loaded. `npm run bench -- start` measures them.

const FETCH = "internal/deps/undici/undici";

async function loadedBy(args, env, cwd) {
  const watch = watchModules();
  expect(await svc(args, { cwd, env: { ...env, ...watch.env } })).toMatchObject({ code: 0 });
  return watch.read();
}

async function serverAnswering(answer) {
  return { SVC_URL: new URL((await startReceiver(answer)).url).origin };
}

test("`svc --help` loads the parser and the commands' usage", async () => {
  const { files, packages, builtIn } = await loadedBy(["--help"]);
  expect(packages).toEqual(["commander"]);
  expect(files.filter((file) => !/\/usage(?:\/|$)/.test(file))).toEqual([
    "generated/commands",
    "runtime/cli/main",
    "runtime/cli/module-commands",
    "runtime/cli/program",
    "runtime/contract/definitions",
    "runtime/errors/failure",
    "runtime/service/roots",
    "runtime/source-files",
  ]);
  expect(builtIn.filter((name) => [FETCH, "crypto", "http"].includes(name))).toEqual([]);
});

test("`svc --help` loads nothing of a module that the project has switched off", async () => {
  const project = { "catalog/api.yaml": "", "generated/contract.json": '{"builtins": ["artifacts"]}' };
  const { files } = await loadedBy(["--help"], {}, writeFiles(scratchFolder(), project));
  expect(files.filter((file) => file.startsWith("handlers/"))).toEqual(
    ["artifacts", "webhooks", "workspace"].map((module) => `handlers/${module}/commands/usage`),
  );
});

test("a module's command loads nothing of the server", async () => {
  const env = await serverAnswering(withStatus(200, '{"runs":[]}'));
  const { files, packages } = await loadedBy(["run", "list"], { ...env, SVC_TOKEN: "t" });
  expect(packages.filter((name) => ["drizzle-orm", "hono", "ajv", "pino"].includes(name))).toEqual([]);
  expect(files.filter((file) => /^handlers\/\w+\/(?!commands\/)/.test(file))).toEqual([]);
  expect(files).toContain("handlers/agent/commands/run");
});

test("`svc --version` prints the package's", async () => {
  expect(await svc(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("`svc health` loads no package, and neither fetch nor TLS", async () => {
  const env = await serverAnswering(withStatus(200, '{"status":"ok"}'));
  const { files, packages, builtIn } = await loadedBy(["health"], env);
  expect(packages).toEqual([]);
  expect(files).toEqual([
    "runtime/cli/callers/server",
    "runtime/cli/columns",
    "runtime/cli/commands/health",
    "runtime/cli/login/saved-logins",
    "runtime/cli/main",
    "runtime/cli/output",
    "runtime/client/base-url",
    "runtime/client/errors",
    "runtime/client/read-answer",
    "runtime/contract/schema",
    "runtime/errors/failure",
    "runtime/outbound/user-agent",
    "runtime/text/phrases",
  ]);
  expect(builtIn.filter((name) => [FETCH, "crypto", "http", "tls"].includes(name))).toEqual(["http"]);
});

test.for([
  ["a refusal", withStatus(503, '{"error":{"code":"UNAVAILABLE","message":"Wait."}}'), "UNAVAILABLE: Wait."],
  ["a proxy's page", withStatus(502, "<title>Bad Gateway</title>"), 'HTTP 502 with "Bad Gateway"'],
  ["a redirect", withStatus(301, "", { location: "/elsewhere" }), 'a redirect to "/elsewhere"'],
  ["an answer with no end", (response) => response.write("x".repeat(100_000)), "not an answer of this API"],
  ["half an answer", (response) => response.write("{", () => response.destroy()), "CONNECTION_FAILED"],
])("`svc health` fails on %s", async ([, answer, words]) => {
  expect(await svc(["health"], { env: await serverAnswering(answer) })).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

/** Any other dependency is imported where it is first used. */
const AT_START = [
  onPostgres ? "postgres" : "@electric-sql/pglite",
  "@exodus/bytes",
  "@hono/node-server",
  "ajv",
  "ajv-formats",
  "commander",
  "croner",
  "drizzle-orm",
  "encoding-sniffer",
  "fastest-levenshtein",
  "fflate",
  "form-data-encoder",
  "hono",
  "ipaddr.js",
  "pg-boss",
  "pino",
  "postgres-array",
  "prom-client",
  "saxes",
  "uuid",
];

test("an idle server loads one database driver, and no heavy library", async () => {
  const watch = watchModules();
  const env = { ...(await migratedDatabaseSettings()), ...watch.env };
  const server = await serve([], { cwd: scratchFolder(), env });
  expect((await svc(["health"], { env: { SVC_URL: server.url } })).code).toBe(0);
  await server.stop();
  const { files, packages } = watch.read();
  expect(files.filter((file) => file.startsWith("codegen/"))).toEqual([]);
  expect(packages).toContain("hono");
  const declared = {
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.devDependencies,
  };
  expect(packages.filter((name) => name in declared && !AT_START.includes(name))).toEqual([]);
});
