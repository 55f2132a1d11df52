import { createHash, createHmac } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { verifyWebhook } from "../../../generated/client.ts";
import { jobsOf } from "../../../runtime/core/jobs/all.ts";
import { never, withStatus } from "../../support/receiver.ts";
import { useServer } from "../../support/server.ts";
import { eventually, newEndpoint, payInvoice } from "./support.ts";

const server = useServer({ work: true });

function svcSignature(secret, body) {
  const key = createHash("sha256").update(secret).digest("hex");
  return `sha256=${createHmac("sha256", key).update(body).digest("hex")}`;
}
const standardCheck = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);
const queuedIn = ({ id }) => server.sql("select name from svc_jobs.job where data->>'workspaceId' = $1", id);

async function hurry(workspace) {
  await server.hurry(workspace, "webhooks.retry");
  server.services.queue.onEnqueued("webhooks.retry");
}

async function afterPayment(answer, number) {
  const workspace = await server.workspace();
  const endpoint = await newEndpoint(workspace, answer);
  return { workspace, endpoint, invoice: await payInvoice(workspace, number) };
}

test("invoice.paid reaches the endpoints that want it, signed both ways, and no other", async () => {
  const [workspace, other] = [await server.workspace(), await server.workspace()];
  const [paid, notes] = [
    await newEndpoint(workspace),
    await newEndpoint(workspace, undefined, ["note.created"]),
  ];
  const foreign = await newEndpoint(other);
  const invoice = await payInvoice(workspace, "Nº-1");
  const delivery = await paid.reaches("delivered");

  const [request] = paid.requests;
  const event = {
    event: "invoice.paid",
    timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z$/),
    data: {
      id: invoice.id,
      invoice_number: "Nº-1",
      status: "paid",
      currency: "EUR",
      total_cents: 500,
      paid_cents: 500,
    },
  };
  expect(standardCheck(paid.secret, request)).toEqual(event);
  expect(await verifyWebhook({ ...request, secret: paid.secret })).toEqual({ ...event, id: delivery.id });
  expect(request.headers).toMatchObject({
    "content-type": "application/json",
    "content-length": String(request.body.length),
    "x-svc-delivery": delivery.id,
    "x-svc-signature": svcSignature(paid.secret, request.body),
  });
  expect([await notes.log(), await foreign.log()]).toEqual([[], []]);

  await workspace.ok("lab_create_note", { title: "A project's own event" });
  expect((await notes.reaches("delivered")).event).toBe("note.created");
});

test("eight attempts follow the schedule with the same id and bytes, and a redelivery adds one", async () => {
  const { workspace, endpoint } = await afterPayment(withStatus(500, "down"), "Nº-1");
  for (const [index, pause] of [5, 300, 1800, 7200, 18_000, 36_000, 36_000].entries()) {
    const { attempts, next_attempt_at } = await endpoint.reaches("retrying", index + 1);
    const seconds = (Date.parse(next_attempt_at) - Date.parse(attempts.at(-1).at)) / 1000;
    expect(Math.abs(seconds - pause)).toBeLessThan(pause * 0.1 + 3);
    await hurry(workspace);
  }
  const { id, attempts } = await endpoint.reaches("failed", 8);
  expect(attempts[7]).toMatchObject({ http_status: 500, response: "down" });
  await eventually(() => queuedIn(workspace)).toEqual([]);

  endpoint.answer = withStatus(204);
  await workspace.admin("webhook_redeliver", { delivery_id: id });
  await endpoint.reaches("delivered", 9);
  expect(await endpoint.shown()).toMatchObject({ status: "active", failing_since: null });
  expect(endpoint.requests).toHaveLength(9);
  for (const request of endpoint.requests) {
    expect([request.headers["x-svc-delivery"], request.body]).toEqual([id, endpoint.requests[0].body]);
    expect(request.headers["x-svc-signature"]).toBe(svcSignature(endpoint.secret, request.body));
    expect(standardCheck(endpoint.secret, request).data.invoice_number).toBe("Nº-1");
  }
});

test("neither a repeated job nor a redelivery forks the schedule", async () => {
  const { workspace, endpoint } = await afterPayment(withStatus(500));
  const { id } = await endpoint.reaches("retrying");
  await workspace.admin("webhook_redeliver", { delivery_id: id });
  await endpoint.reaches("retrying", 2);
  const { database, queue, catalog } = server.services;
  await database.transaction(workspace.id, async (transaction) => {
    const deliver = jobsOf(catalog).find(({ name }) => name === "webhooks.deliver");
    for (const turn of [1, 2]) queue.enqueuer(transaction, workspace.id)(deliver, { id, turn });
  });
  await hurry(workspace);
  await endpoint.reaches("retrying", 3);
  await eventually(() => queuedIn(workspace)).toEqual([{ name: "webhooks.retry" }]);
  expect(endpoint.requests).toHaveLength(3);
});

test("a redirect is a failure, and is not followed", async () => {
  const { endpoint } = await afterPayment(withStatus(307, "", { location: "/elsewhere" }));
  const { attempts } = await endpoint.reaches("retrying");
  expect(attempts[0].error).toContain("Redirects are not followed");
  expect(endpoint.requests.map(({ path }) => path)).toEqual(["/hook"]);
});

test("410 disables the endpoint and ends its other deliveries, until it is enabled", async () => {
  const { workspace, endpoint } = await afterPayment(withStatus(500));
  await endpoint.reaches("retrying");
  endpoint.answer = withStatus(410);
  await payInvoice(workspace);
  const { id } = await endpoint.reaches("failed");
  expect(await endpoint.shown()).toMatchObject({
    status: "disabled",
    disabled_reason: "It answered 410 Gone.",
  });
  await expect(workspace.admin("webhook_redeliver", { delivery_id: id })).rejects.toThrow("Enable it first");

  await payInvoice(workspace);
  await hurry(workspace);
  await eventually(() => queuedIn(workspace)).toEqual([]);
  expect((await endpoint.log()).map(({ status }) => status)).toEqual(["failed", "failed"]);

  endpoint.answer = withStatus(200);
  await workspace.admin("webhook_enable", { id: endpoint.id });
  await payInvoice(workspace);
  await endpoint.reaches("delivered");
  expect(endpoint.requests).toHaveLength(3);
});

test.each([
  ["119 hours", "retrying", "active"],
  ["121 hours", "failed", "disabled"],
])("a failure after %s of failing leaves the delivery %s and the endpoint %s", async (age, ends, status) => {
  const { workspace, endpoint } = await afterPayment(withStatus(503));
  await endpoint.reaches("retrying");
  await server.sql(
    `update webhooks_endpoints set failing_since = failing_since - interval '${age}' where id = $1`,
    endpoint.id,
  );
  await hurry(workspace);
  await endpoint.reaches(ends, 2);
  expect((await endpoint.shown()).status).toBe(status);
});

test("an answer of NULs and broken UTF-8 that never ends is logged in part", async () => {
  const { endpoint } = await afterPayment((response) =>
    response.write(Buffer.alloc(2 ** 20, "6100ff", "hex")),
  );
  const { attempts } = await endpoint.reaches("delivered");
  expect(attempts[0].response).toBe("a\uFFFD\uFFFD".repeat(342).slice(0, 1024));
});

test("an endpoint that never answers holds four slots with 300 deliveries due, and delays no other", async () => {
  const workspace = await server.workspace();
  const [slow, quick] = [await newEndpoint(workspace, never), await newEndpoint(workspace)];
  await server.sql(
    "insert into webhooks_deliveries (workspace_id, webhook_id, event, body) select $1::uuid, $2::uuid, 'invoice.paid', '{}' from generate_series(1, 300)",
    workspace.id,
    slow.id,
  );
  await payInvoice(workspace);
  await quick.reaches("delivered");
  await eventually(() => slow.requests.length).toBe(4);
  await eventually(() => queuedIn(workspace)).toEqual(Array(4).fill({ name: "webhooks.deliver" }));
  expect(
    (await workspace.rows("webhooks_deliveries")).filter(({ attempts }) => attempts.length > 0),
  ).toHaveLength(1);

  slow.requests[0].response.end();
  await eventually(() => slow.requests.length).toBe(5);
  await workspace.admin("webhook_delete", { id: slow.id });
  for (const { response } of slow.requests) response.end();
  await eventually(() => queuedIn(workspace)).toEqual([]);
  expect(await workspace.rows("webhooks_deliveries")).toHaveLength(1);
});

test("events at the same moment each reach each endpoint once", async () => {
  const workspace = await server.workspace();
  const both = [await newEndpoint(workspace), await newEndpoint(workspace)];
  const invoices = await Promise.all(Array.from({ length: 12 }, () => payInvoice(workspace)));
  await eventually(() => queuedIn(workspace)).toEqual([]);
  for (const { requests } of both)
    expect(requests.map(({ body }) => JSON.parse(body).data.id).sort()).toEqual(
      invoices.map(({ id }) => id).sort(),
    );
});

test("the log keeps an endpoint's newest 1,000 finished deliveries", async () => {
  const workspace = await server.workspace();
  const endpoint = await newEndpoint(workspace);
  await server.sql(
    `insert into webhooks_deliveries (workspace_id, webhook_id, event, body, status)
     select $1::uuid, $2::uuid, 'invoice.paid', '{}', case n when 1 then 'retrying' else 'failed' end from generate_series(1, 1010) n`,
    workspace.id,
    endpoint.id,
  );
  await payInvoice(workspace);
  await endpoint.reaches("delivered");
  const rows = await workspace.rows("webhooks_deliveries");
  expect([rows.length, rows.filter(({ status }) => status === "retrying").length]).toEqual([1001, 1]);
});

test("both secrets sign during a rotation's overlap, and only the new one after it", async () => {
  const workspace = await server.workspace();
  const endpoint = await newEndpoint(workspace);
  const rotate = async (overlap) =>
    (await workspace.admin("webhook_rotate_secret", { id: endpoint.id, overlap })).secret;
  async function expectSigners(signers) {
    await workspace.admin("webhook_send_test", { id: endpoint.id });
    await endpoint.reaches("delivered");
    const request = endpoint.requests.at(-1);
    expect(request.headers["x-svc-signature"]).toBe(svcSignature(signers[0], request.body));
    expect(request.headers["webhook-signature"].split(" ")).toHaveLength(signers.length);
    for (const secret of signers) expect(standardCheck(secret, request).event).toBe("webhook.test");
  }

  const second = await rotate(true);
  await expectSigners([endpoint.secret, second]);
  const third = await rotate(true);
  await server.sql(
    `update webhooks_endpoints set retiring_secrets = jsonb_set(retiring_secrets, '{0,until}', '"2020-01-01T00:00:00.000Z"') where id = $1`,
    endpoint.id,
  );
  await expectSigners([second, third]);

  const stored = await Promise.all(["webhooks_endpoints", "svc_receipts"].map(workspace.rows));
  const readable = JSON.stringify([stored, await workspace.ok("admin_webhooks_list"), server.logs]);
  for (const secret of [endpoint.secret, second, third]) expect(readable).not.toContain(secret.slice(6));
  await expectSigners([await rotate(false)]);
});

test("a test that fails is not retried, and does not count against the endpoint", async () => {
  const workspace = await server.workspace();
  const endpoint = await newEndpoint(workspace, withStatus(500));
  await workspace.admin("webhook_send_test", { id: endpoint.id });
  await endpoint.reaches("failed");
  expect((await endpoint.shown()).failing_since).toBeNull();
});
