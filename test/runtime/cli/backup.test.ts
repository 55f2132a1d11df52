import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { payInvoice } from "../../handlers/webhooks/support.ts";
import { adminOf } from "../../support/cli.ts";
import { embeddedSettings, emptyDatabaseSettings } from "../../support/database.ts";
import { PACKAGE_ROOT, scratchFolder } from "../../support/folders.ts";
import { onPostgres } from "../../support/postgres.ts";
import { serve, start, svc, svcJson } from "../../support/processes.ts";
import { callerFor } from "../../support/server.ts";
import { download, upload } from "../../support/uploads.ts";

const refusal = (text, code = 1) => ({
  code,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^svc: [^\\n]*${text}[^\\n]*\\n$`)),
});

/** Pays invoices until the work is done, and gives those that were acknowledged before it began. */
async function whileWriting(caller, work) {
  const before = [await payInvoice(caller)];
  let isOver = false;
  const writing = (async () => {
    while (!isOver) await payInvoice(caller).then(() => sleep(20));
  })();
  await work().finally(() => {
    isOver = true;
  });
  await writing;
  return before;
}

test.runIf(onPostgres)(
  "a busy server moves from the embedded database to Postgres, and back",
  { timeout: 360_000 },
  async () => {
    const places = [embeddedSettings(), await emptyDatabaseSettings(), embeddedSettings()].map((env) => ({
      env,
    }));
    const admin = (place, ...args) => svcJson(["admin", ...args], place);
    let server = await serve([], places[0]);
    const setUp = adminOf(places[0].env);
    const { org } = await setUp("workspace create --name Moved --owner owner@example.com");
    const { token } = await setUp(`key create --org ${org} --email owner@example.com --scopes all`);
    let caller = callerFor(server.url, token);
    const { artifact_id } = await upload(caller, () => {}, "terms.txt", "Thirty days");

    for (const [from, to] of [places.slice(0, 2), places.slice(1)]) {
      const file = join(scratchFolder(), "svc.backup");
      const [paid] = await whileWriting(caller, () => admin(from, "backup", file));
      expect(statSync(file).mode & 0o777).toBe(0o600);
      // A backup that holds its key keeps the format that every release reads.
      expect(readFileSync(file, "latin1").split("\n", 1)).toEqual(["svc-backup 1"]);
      expect(await svc(["admin", "restore", file], from)).toEqual(
        refusal("(is in use by `svc serve`|already holds data)"),
      );
      await server.stop();
      const scratch = join(from.env.SVC_DATA_DIR, "scratch");
      expect(readdirSync(scratch)).toEqual([]);

      expect(await admin(to, "restore", file, "--resume")).toMatchObject({
        workspaces: 1,
        lost_files: [],
        left_out: [],
      });
      server = await serve([], to);
      caller = callerFor(server.url, token);
      const invoices = await caller.all("finance_list_invoices");
      expect(invoices.find(({ id }) => id === paid.id).status).toBe("paid");
      // Tables are copied one after another, so these agree only if they are all of one moment.
      const receipts = async (tool) => (await caller.all("receipt_list", { tool })).length;
      expect([await receipts("finance_create_invoice"), await receipts("finance_record_payment")]).toEqual([
        invoices.length,
        invoices.filter(({ status }) => status === "paid").length,
      ]);
      expect(String(await download((await caller.ok("artifact_download", { artifact_id })).file))).toBe(
        "Thirty days",
      );
    }
  },
);

test("with no server, a backup goes through a pipe, and never over a file or from nothing", async () => {
  const [from, to, folder] = [embeddedSettings(), await emptyDatabaseSettings(), scratchFolder()];
  const file = join(folder, "svc.backup");
  const backup = (env, ...args) => svc(["admin", "backup", ...args], { env });
  const nowhere = { SVC_DATA_DIR: join(folder, "mistyped") };
  for (const env of [nowhere, to]) expect(await backup(env, file)).toEqual(refusal("nothing to back up"));
  expect(await svc(["admin", "restore", file], { env: to })).toEqual(refusal("Cannot read"));
  expect(await svc(["admin", "restore", folder], { env: to })).toEqual(refusal("Cannot read"));
  expect([readdirSync(folder), existsSync(nowhere.SVC_DATA_DIR)]).toEqual([[], false]);

  const { org } = await adminOf(from)("workspace create --name Piped --owner a@example.com");
  writeFileSync(file, "Last night's");
  expect(await backup(from, file)).toEqual(refusal("exists already"));
  expect(await backup({ ...from, SVC_SECRET_KEY: "x".repeat(32) }, file, "--force")).toEqual(
    refusal("does not match"),
  );
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["svc.backup"], "Last night's"]);

  const pipe = 'DATABASE_URL= SVC_DATA_DIR="$2" "$0" "$1" admin backup - | "$0" "$1" admin restore -';
  const args = ["-c", pipe, process.execPath, join(PACKAGE_ROOT, "runtime/cli/bin.js"), from.SVC_DATA_DIR];
  expect(await start("sh", args, { env: to }).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Restored 1 workspace"),
  });
  expect((await adminOf(to)("workspace list")).workspaces).toMatchObject([{ org }]);
});

test("a restore asks for a key that was kept apart, and a running server waits for svc admin resume", async () => {
  const SVC_SECRET_KEY = "the key that the operator keeps apart";
  const [from, to] = [
    { env: { ...embeddedSettings(), SVC_SECRET_KEY } },
    { env: await emptyDatabaseSettings() },
  ];
  const admin = ({ env }, ...words) => adminOf(env)(...words);
  const { org } = await admin(from, "workspace create --name Apart --owner a@example.com");
  const newKey = () => admin(from, `key create --org ${org} --email a@example.com --scopes all`);
  const [kept, leaked, file] = [await newKey(), await newKey(), join(scratchFolder(), "svc.backup")];
  expect(await admin(from, "backup", file)).toMatchObject({ holds_secret_key: false });
  expect(readFileSync(file).includes(SVC_SECRET_KEY)).toBe(false);

  expect(await svc(["admin", "restore", file], to)).toEqual(refusal("Set SVC_SECRET_KEY.*--new-key"));
  expect(await svc(["admin", "restore", file, "--new-key"], to)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored 1 workspace.*svc admin resume/s),
  });
  const server = await serve([], to);
  const statuses = () =>
    Promise.all(
      [kept, leaked].map(async ({ token }) => (await callerFor(server.url, token).call("whoami")).status),
    );
  const { stdout } = await svc(["admin", "resume", "--dry-run"], to);
  for (const id of ["a@example.com", kept.id, leaked.id]) expect(stdout).toContain(id);
  expect(await statuses()).toEqual([401, 401]);

  await admin(to, `revoke --org ${org} --kind key --id ${leaked.id}`);
  expect(await admin(to, "resume")).toMatchObject({
    resumed: true,
    credentials: [
      { org, kind: "member", id: "a@example.com" },
      { org, kind: "key", id: kept.id },
    ],
  });
  expect(await statuses()).toEqual([200, 401]);
  expect((await svc(["admin", "resume"], to)).stdout).toBe("Nothing is suspended.\n");
});
