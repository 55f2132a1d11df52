import { expect, test } from "vitest";
import { verifyWebhook } from "../../../generated/client.ts";
import { adminOf } from "../../support/cli.ts";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { onPostgres } from "../../support/postgres.ts";
import { serve } from "../../support/processes.ts";
import { never, startReceiver, withStatus } from "../../support/receiver.ts";
import { callerFor } from "../../support/server.ts";
import { eventually, payInvoice } from "./support.ts";

test("a server that is killed between commit and send delivers after its restart", async () => {
  const env = { ...(await migratedDatabaseSettings()), SVC_ALLOW_PRIVATE_URLS: "1" };
  const admin = adminOf(env);
  const receiver = await startReceiver(never);
  const first = await serve(onPostgres ? ["--role", "api"] : [], { env });
  const { org } = await admin("workspace create --name Real --owner boss@example.com");
  const { token } = await admin(`key create --org ${org} --email boss@example.com --scopes all`);
  const { secret } = await admin(`webhook create --org ${org} --url ${receiver.url} --events invoice.paid`);

  // The embedded server always sends, so four unanswered deliveries keep the fifth back.
  const numbers = ["1", "2", "3", "4", "5"];
  for (const number of numbers) await payInvoice(callerFor(first.url, token), number);
  const sentBefore = onPostgres ? 0 : 4;
  await eventually(() => receiver.requests.length).toBe(sentBefore);
  await first.stop("SIGKILL");
  const cutOff = receiver.requests.splice(0);
  expect(cutOff).toHaveLength(sentBefore);

  receiver.answer = withStatus(200);
  await serve([], { env });
  await eventually(() => receiver.requests.length).toBe(5);
  const events = await Promise.all(receiver.requests.map((request) => verifyWebhook({ ...request, secret })));
  expect(events.map(({ data }) => data.invoice_number).sort()).toEqual(numbers);
  for (const { headers } of cutOff) expect(events.map(({ id }) => id)).toContain(headers["x-svc-delivery"]);
});
