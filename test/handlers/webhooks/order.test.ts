import { v7 } from "uuid";
import { expect, test } from "vitest";
import { addDelivery } from "../../../handlers/webhooks/jobs/fan-out.ts";
import { jobTransaction } from "../../../runtime/core/jobs/transaction.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("the deliveries of one millisecond's events are listed in the events' order", async () => {
  const workspace = await server.workspace();
  const name = "invoice.paid";
  const endpoint = await workspace.admin("webhook_create", { url: "http://127.0.0.1:9/", events: [name] });
  const [msecs, at] = [Date.now(), new Date().toISOString()];
  const made = [];
  await server.services.database.transaction(workspace.id, async (session) => {
    const transaction = jobTransaction(server.services, session, workspace.id);
    for (let seq = 0; seq < 10; seq++)
      made.push(await addDelivery(transaction, endpoint.id, { id: v7({ msecs, seq }), name, at, data: {} }));
  });
  const { deliveries } = await workspace.admin("webhook_delivery_list", { webhook_id: endpoint.id });
  expect(deliveries.map(({ id }) => id)).toEqual(made.reverse());
});
