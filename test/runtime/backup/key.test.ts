import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseKey } from "../../../runtime/backup/key.ts";
import { verifyWebhook } from "../../../runtime/client/index.ts";
import { checkOf } from "../../../runtime/identity/secret-key.ts";
import { newEndpoint, payInvoice } from "../../handlers/webhooks/support.ts";
import { callInConsole, consoleOf } from "../../support/console.ts";
import { scratchFolder } from "../../support/folders.ts";
import { registerMcpServer, startMcpServer } from "../../support/mcp-server.ts";
import { registerWithSignIn, withSignIn } from "../../support/mcp-sign-in.ts";
import { peopleOf } from "../../support/people.ts";
import { callerFor } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";
import { everyRow, migratedSettings, newSettings, restoreInto, serverOn } from "./support.ts";

const [KEY, OTHER] = ["the key that the operator keeps apart", "some other key, which is just as long"];

test("a key in SVC_SECRET_KEY stays out of the backup, and a new key ends only what it sealed", async () => {
  const source = await serverOn(await migratedSettings({ SVC_SECRET_KEY: KEY }));
  const workspace = await source.workspace();
  const { org, email } = workspace;
  const { artifact_id } = await workspace.upload("terms.txt", "Thirty days");
  await payInvoice(workspace);
  const endpoint = await newEndpoint(workspace);
  await workspace.admin("webhook_rotate_secret", { id: endpoint.id });
  const remote = await startMcpServer();
  const credentials = { secret: "the remote's secret", header: "X-Api-Key" };
  const sealed = await registerMcpServer(source, workspace, remote, { credentials });
  await registerMcpServer(source, workspace, remote, { slug: "open" });
  const hosted = await startMcpServer();
  const signedIn = await registerWithSignIn(source, workspace, hosted, await withSignIn(hosted), {
    slug: "signed-in",
  });
  await signedIn.signIn();
  const [rows, bytes] = [await everyRow(source.sql), await source.backUp()];
  expect([bytes.includes('"manifest"'), bytes.includes(KEY)]).toEqual([true, false]);
  expect(String(bytes.subarray(0, 13))).toBe("svc-backup 2\n");

  const withKey = await newSettings({ SVC_SECRET_KEY: KEY });
  expect((await restoreInto(withKey, bytes)).ended).toEqual([]);
  const same = await serverOn(withKey);
  await same.resume();
  expect([await everyRow(same.sql), existsSync(join(withKey.dataDir, "secret.key"))]).toEqual([rows, false]);
  expect(
    await callInConsole(same, workspace, email, "mcp_server_refresh", { id: signedIn.id }),
  ).toMatchObject({ refresh_error: null });

  const settings = await newSettings();
  await expect(restoreInto(settings, bytes)).rejects.toThrow(
    "does not hold its secret key. Set SVC_SECRET_KEY",
  );
  const { ended } = await restoreInto(settings, bytes, [], { isNewKey: true });
  expect(ended).toMatchObject([
    { org, kind: "connector", id: sealed.id },
    { org, kind: "connector", id: signedIn.id },
    { org, kind: "webhook", id: endpoint.id },
  ]);
  const target = await serverOn(settings);
  await target.resume();
  const changed = Object.entries(await everyRow(target.sql)).flatMap(([table, now]) =>
    now.filter((row) => !rows[table].includes(row)).map(() => table),
  );
  expect(changed.sort()).toEqual([
    "connectors_servers",
    "connectors_servers",
    "svc_installation",
    "webhooks_endpoints",
  ]);
  const caller = callerFor(target.url, workspace.token);
  expect(String(await download((await caller.ok("artifact_download", { artifact_id })).file))).toBe(
    "Thirty days",
  );
  const oldToken = await peopleOf(source).idToken(email);
  expect((await peopleOf(target).firstParty("crm/list_clients", oldToken, org)).status).toBe(403);

  // The owner reads what has ended, and sets both again.
  const owner = await consoleOf(target, workspace);
  for (const page of [`/webhooks/${endpoint.id}`, `/connectors/${sealed.id}`, `/connectors/${signedIn.id}`])
    expect((await owner.open(page)).text).toContain(
      "ended when a backup was restored under a new secret key",
    );
  const asOwner = (tool, input) => callInConsole(target, workspace, email, tool, input);
  await asOwner("mcp_server_update", { id: sealed.id, credentials });
  expect(await asOwner("mcp_server_refresh", { id: sealed.id })).toMatchObject({ refresh_error: null });
  expect(remote.requests.at(-1).headers["x-api-key"]).toBe(credentials.secret);
  const { secret } = await asOwner("webhook_rotate_secret", { id: endpoint.id, overlap: false });
  await asOwner("webhook_enable", { id: endpoint.id });
  const invoice = await payInvoice(caller);
  for (const job of ["svc.dispatch_event", "webhooks.deliver"]) await target.runJobs(workspace, job);
  const [{ headers, body }] = endpoint.requests;
  expect(JSON.stringify(await verifyWebhook({ secret, headers, body }))).toContain(invoice.id);
});

test("which key a restore takes", () => {
  const [holding, lacking] = [{ secret_key: KEY }, { key_check: checkOf(KEY) }];
  const dataDir = scratchFolder();
  const choose = (secretKey, manifest, isNewKey = false) =>
    chooseKey({ dataDir, secretKey }, manifest, isNewKey);
  expect(choose(undefined, holding)).toBe(KEY);
  for (const manifest of [holding, lacking]) {
    expect([choose(KEY, manifest), choose(OTHER, manifest, true)]).toEqual([KEY, OTHER]);
    expect(choose(undefined, manifest, true)).toMatch(/^[\da-f]{64}$/);
    expect(() => choose(OTHER, manifest)).toThrow(/is not the backup's key.*--new-key/);
    expect(() => choose(KEY, manifest, true)).toThrow("the backup's own key. Drop --new-key");
  }
  writeFileSync(join(dataDir, "secret.key"), `${KEY}\n`);
  expect(choose(undefined, lacking)).toBe(KEY);
  expect(() => choose(undefined, lacking, true)).toThrow("secret.key holds the backup's own key");
});
