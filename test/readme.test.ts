import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emptyDatabaseSettings } from "./support/database.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "./support/folders.ts";
import { filesShownIn } from "./support/manual.ts";
import { start } from "./support/processes.ts";
import { callerFor } from "./support/server.ts";

test("the README's walk-through gives a working tool from one YAML file and one handler", async () => {
  const cwd = scratchFolder();
  for (const name of ["package.json", "catalog", "codegen", "generated", "handlers", "runtime", "dist"]) {
    cpSync(join(PACKAGE_ROOT, name), join(cwd, name), { recursive: true, preserveTimestamps: true });
  }
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(cwd, "node_modules"));
  const svc = (args, env) => start(process.execPath, ["runtime/cli/bin.js", ...args], { cwd, env });
  const [entry, handler, ...others] = Object.entries(filesShownIn("README.md"));
  expect(others).toEqual([]);

  // A reader may have followed the README in this very checkout.
  rmSync(join(cwd, handler[0]), { force: true });
  writeFiles(cwd, Object.fromEntries([entry]));
  expect(await svc(["generate"]).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(handler[0]),
  });
  writeFiles(cwd, Object.fromEntries([handler]));
  const server = svc(["serve", "--demo"], { ...(await emptyDatabaseSettings()), PORT: "0" });
  const [, url, token] = await server.printed(/listening on (\S+),[\s\S]*(svc_sk_\w+)/);

  const owner = callerFor(url, token);
  const active = await owner.all("crm_list_clients", { status: "active" });
  expect(active.length).toBeGreaterThan(0);
  expect(await owner.ok("crm_count_clients", { status: "active" })).toMatchObject({
    count: active.length,
    receipt: { risk: "R0" },
  });
  expect((await owner.call("crm_count_clients", { staus: "active" })).error.message).toBe(
    "Unknown field staus. Did you mean status?",
  );
});
