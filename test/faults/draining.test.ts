import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { never, startReceiver } from "../support/receiver.ts";
import { eventually, useCluster } from "./support/cluster.ts";
import { startProxy } from "./support/proxy.ts";
import { headOf, rawClient, statusOf } from "./support/raw-client.ts";
import { payInvoice } from "./support/work.ts";

const cluster = useCluster();

test("after SIGTERM a running call and a running job finish, and a stalled client cannot keep the node", async () => {
  const database = await cluster.newDatabase();
  const node = await database.startNode({ until: onTestFinished });
  const workspace = await (await database.operatorOf(node)).workspace();
  const receiver = await startReceiver(never);
  await workspace.admin("webhook_create", { url: receiver.url, events: ["invoice.paid"] });
  await payInvoice(workspace);
  const body = JSON.stringify({ name: "Last" });
  const head = headOf("crm_create_client", workspace, body.length, { expect: "100-continue" });
  const [running, stalled] = [rawClient(node, head), rawClient(node, head)];
  await eventually(() => [receiver.requests.length, statusOf(running), statusOf(stalled)]).toEqual([
    1, 100, 100,
  ]);

  const ended = node.stop("SIGTERM");
  await eventually(() => fetch(`${node.url}/v1/health`).catch(({ cause }) => cause.code)).toBe(
    "ECONNREFUSED",
  );
  running.socket.write(body);
  receiver.requests[0].response.end();

  expect(await running.closed).toMatch(/HTTP\/1.1 200 .*connection: close.*"name":"Last"/is);
  expect((await ended).code).toBe(0);
  expect(await workspace.rows("crm_clients")).toMatchObject([{ name: "Last" }]);
  expect(await database.sql("select name from svc_jobs.job where name ~ '^webhooks'")).toEqual([]);
});

test("SIGTERM ends a node whose database has stopped answering", async () => {
  const database = await cluster.newDatabase();
  const network = await startProxy(cluster.postgres.port);
  onTestFinished(network.close);
  const node = await database.startNode({
    env: { DATABASE_URL: database.urlAt(network.port) },
    until: onTestFinished,
  });
  network.silence();
  const call = rawClient(
    node,
    headOf("whoami", await (await database.operatorOf(node)).workspace(), 0, { expect: "100-continue" }),
  );
  await eventually(() => statusOf(call)).toBe(100);
  expect((await node.stop("SIGTERM")).code).toBe(0);
  expect(await call.closed).toContain("HTTP/1.1 503");
});

test("a node that runs no jobs still removes the scratch files that a killed one left", async () => {
  const folder = writeFiles(scratchFolder(), { "scratch/old": "Half an upload", "scratch/new": "In use" });
  const [old, recent] = ["old", "new"].map((name) => join(folder, "scratch", name));
  utimesSync(old, 0, 0);
  const database = await cluster.newDatabase();
  await database.startNode({ role: "api", env: { SVC_DATA_DIR: folder }, until: onTestFinished });
  await eventually(() => [old, recent].map(existsSync)).toEqual([false, true]);
});
