import { expect, onTestFinished, test } from "vitest";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { operate } from "../../../runtime/doors/operator/operate.ts";
import { SUSPEND } from "../../../runtime/identity/suspension.ts";
import { eventually, newEndpoint, payInvoice } from "../../handlers/webhooks/support.ts";
import { assistantOf, callWith, register } from "../../support/assistant.ts";
import { consoleOf } from "../../support/console.ts";
import { registerMcpServer, startMcpServer } from "../../support/mcp-server.ts";
import { startProvider } from "../../support/oidc.ts";
import { peopleOf } from "../../support/people.ts";
import { callerFor, startServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";
import { migratedSettings, newSettings, restoreInto, serverOn } from "./support.ts";

test("restored credentials open no door until the operator resumes, and those revoked meanwhile never do", async () => {
  const [provider, smtp] = [await startProvider(), await startSmtp()];
  onTestFinished(() => Promise.all([provider.close(), smtp.close()]));
  const options = { oidc: provider.settings, smtp: smtp.settings };
  const source = await serverOn(await migratedSettings(), options);
  await provider.serve(source.url);
  const before = peopleOf(source);
  const workspace = await source.workspace();
  const { org, email } = workspace;
  const [leaver, leaked] = [await workspace.member(), await workspace.key({ name: "Leaked" })];
  for (const person of [email, leaver.email]) await before.setPassword(await before.byLink(person));
  const [kept, removed] = [await newEndpoint(workspace), await newEndpoint(workspace)];
  const remote = await startMcpServer();
  await registerMcpServer(source, workspace, remote, { marks: { echo: "run" } });
  const old = await registerMcpServer(source, workspace, { url: `${remote.url}/secret` }, { slug: "old" });
  // This ties the owner to the provider's subject. The other member has never come that way.
  await before.firstParty("crm/list_clients", await provider.token(email), org);
  await payInvoice(workspace);
  const { client_id } = (await register(source)).body;
  const assistant = assistantOf(source, await consoleOf(source, workspace), client_id);
  const tokens = await assistant.connect();
  const [bytes, idToken] = [await source.backUp(), await before.idToken(email)];
  await before.signOut(leaver.email);
  const afterSignOut = await before.idToken(leaver.email);

  const settings = await newSettings();
  await restoreInto(settings, bytes);
  const target = await serverOn(settings, options);
  const { database, secrets } = target.services;
  const node = await startServer({ on: { database, sql: target.sql }, secrets, ...options });
  const worker = startWorker(node.services);
  onTestFinished(() => worker.stop().then(node.close));
  await provider.serve(node.url);
  const people = peopleOf(node);
  const byKey = async ({ token }) => (await callerFor(node.url, token).call("whoami")).status;
  const byToken = async (token) => (await people.firstParty("crm/list_clients", token, org)).status;
  async function waysIn() {
    provider.person = { sub: `id of ${email}`, email, email_verified: true };
    const visitor = people.browser();
    await visitor.open("/app/sign-in/oidc");
    const mcp = await fetch(`${node.url}/mcp`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${workspace.token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
    });
    await people.after("/app/sign-in/recover", { email });
    return {
      api: await byKey(workspace),
      mcp: mcp.status,
      idToken: await byToken(idToken),
      providerToken: await byToken(await provider.token(email)),
      providerSignIn: await people.whoIs(visitor),
      password: await people.whoIs(await people.byPassword(email)),
    };
  }

  expect(await waysIn()).toEqual({ api: 401, mcp: 401, idToken: 403, providerToken: 403 });
  expect([await byKey(leaked), await byToken(await provider.token(leaver.email))]).toEqual([401, 403]);
  expect((await people.byPassword(email)).page.text).toContain("restored from a backup");
  const { queue } = node.services;
  expect(await queue.withDueJobs()).toContain("svc.dispatch_event");
  expect(await queue.fetch("svc.dispatch_event", 1)).toEqual([]);
  expect([kept.requests, removed.requests, smtp.received]).toEqual([[], [], []]);

  const { credentials } = await target.resume("dry run");
  const toolId = credentials.find(({ kind }) => kind === "standing-approval").id;
  expect(credentials.map(({ kind, id }) => `${kind} ${id}`).sort()).toEqual(
    [
      ...[email, leaver.email].flatMap((id) => [`member ${id}`, `password ${id}`]),
      ...[workspace, leaver, leaked].map(({ keyId }) => `key ${keyId}`),
      ...[kept, removed].map(({ id }) => `webhook ${id}`),
      ...(await workspace.rows("connectors_servers")).map(({ id }) => `connector ${id}`),
      `standing-approval ${toolId}`,
    ].sort(),
  );
  expect([JSON.stringify(credentials).includes("/secret"), await byKey(workspace)]).toEqual([false, 401]);

  // What the operator hands out after the restore works at once.
  const input = { email, scopes: "all" };
  const fresh = await operate(target.services, { target: { org }, tool: "workspace_key_create", input });
  expect([await byKey(fresh), await byToken(await people.idToken(email))]).toEqual([200, 200]);
  expect(await people.whoIs(await people.byLink(email))).toBe(email);

  const revoke = (kind, id) => operate(target.services, { revoke: { org, kind, id } });
  const ended = Object.entries({
    key: leaked.keyId,
    password: leaver.email,
    webhook: removed.id,
    connector: old.id,
    "standing-approval": toolId,
  });
  for (const [kind, id] of ended) await revoke(kind, id);
  await people.signOut(leaver.email);
  await expect(revoke("webhook", removed.id)).rejects.toThrow("No webhook");
  await expect(revoke("keys", leaked.keyId)).rejects.toThrow("Name one of member, password, key");

  const resumed = (await target.resume()).credentials.map(({ kind, id }) => [kind, id]);
  for (const entry of ended) expect(resumed).not.toContainEqual(entry);
  expect(await waysIn()).toEqual({
    api: 200,
    mcp: 200,
    idToken: 200,
    providerToken: 200,
    providerSignIn: email,
    password: email,
  });
  await eventually(() => [kept.requests.length, smtp.mailTo(email).length]).toEqual([1, 1]);
  expect([await byKey(leaked), await byToken(afterSignOut), removed.requests]).toEqual([401, 403, []]);
  expect(await people.whoIs(await people.byPassword(leaver.email))).toBeUndefined();
  // An assistant's tokens may have been replaced since the backup, so it connects again, under the id that it has.
  const reconnecting = assistantOf(node, await consoleOf(node, workspace), client_id);
  expect([(await callWith(node, tokens)).http, (await reconnecting.refresh(tokens)).error]).toEqual([
    401,
    "invalid_grant",
  ]);
  expect((await callWith(node, await reconnecting.connect())).http).toBe(200);
  const { approval } = await callerFor(node.url, fresh.token).ok("mcp_tool_call", {
    server: "remote",
    tool: "echo",
  });
  expect([approval.state, await byKey(leaver)]).toEqual(["pending", 200]);
  await revoke("member", leaver.email);
  expect([await byKey(leaver), await target.resume()]).toEqual([
    401,
    { was_suspended: false, credentials: [] },
  ]);

  // The clock of the installation that was backed up may have been ahead.
  await target.sql("update svc_api_keys set created_at = now() + interval '1 hour' where id = $1", fresh.id);
  await database.acrossWorkspaces.run(SUSPEND);
  expect(await byKey(fresh)).toBe(401);
});
