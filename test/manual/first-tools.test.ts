import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { emptyDatabaseSettings } from "../support/database.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../support/folders.ts";
import { blocksIn, filesShownIn } from "../support/manual.ts";
import { start } from "../support/processes.ts";
import { callerFor } from "../support/server.ts";

/** Saves the entries in a copy of the checkout, generates, replaces the stubs with the handlers, and starts the demo. */
async function follow(entries, handlers) {
  const cwd = scratchFolder();
  for (const name of ["package.json", "catalog", "codegen", "generated", "handlers", "runtime", "dist"]) {
    cpSync(join(PACKAGE_ROOT, name), join(cwd, name), { recursive: true, preserveTimestamps: true });
  }
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(cwd, "node_modules"));
  const svc = (args, env) =>
    start(process.execPath, [...inject("nodeFlags"), "runtime/cli/bin.js", ...args], { cwd, env });

  // A reader may have followed them in this very checkout.
  for (const file of Object.keys(handlers)) rmSync(join(cwd, file), { force: true });
  writeFiles(cwd, entries);
  const { code, stdout } = await svc(["generate"]).ended;
  expect([code, Object.keys(handlers).filter((file) => !stdout.includes(file))]).toEqual([0, []]);
  writeFiles(cwd, handlers);
  const server = svc(["serve", "--demo"], { ...(await emptyDatabaseSettings()), PORT: "0" });
  const [, url, token] = await server.printed(/listening on (\S+),[\s\S]*(svc_sk_\w+)/);
  return { ...callerFor(url, token), env: { SVC_URL: url, SVC_TOKEN: token } };
}

test("the README's resource, a rule for it, and the page on adding a tool all work as shown", async () => {
  const [VAN, RULE] = ["catalog/fleet/van.resource.yaml", "handlers/fleet/van_update.ts"];
  const [ENTRY, HANDLER] = ["catalog/fleet/van_dispatch.yaml", "handlers/fleet/van_dispatch.ts"];
  const [readme, resources, tool] = ["README.md", "docs/resources.md", "docs/adding-a-tool.md"].map(
    filesShownIn,
  );
  expect(readme).toEqual({ [VAN]: resources[VAN] });
  const takeOver = blocksIn("docs/resources.md").find(({ text }) => text.includes("handler: custom")).text;
  const owner = await follow(
    { [VAN]: readme[VAN] + takeOver, [ENTRY]: tool[ENTRY] },
    { [RULE]: resources[RULE], [HANDLER]: tool[HANDLER] },
  );

  const create = blocksIn("README.md").find(({ text }) => text.includes("van_create")).text;
  const { van, receipt } = JSON.parse(
    (await start("bash", ["-c", create], { env: owner.env }).ended).stdout,
  ).data;
  expect([van.status, receipt.risk]).toEqual(["parked", "R1"]);
  expect((await owner.call("van_list", { staus: "out" })).error.message).toBe(
    "Unknown field staus. Did you mean status?",
  );
  const dispatch = () => owner.call("van_dispatch", { van_id: van.id });
  expect((await dispatch()).data.van.status).toBe("out");
  expect((await dispatch()).error.code).toBe("STATE_CONFLICT");
  expect((await owner.call("van_update", { id: van.id, plate: "X" })).error.code).toBe("STATE_CONFLICT");
});
