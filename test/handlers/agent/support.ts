import { randomUUID } from "node:crypto";
import { afterAll, expect } from "vitest";
import { sharedDatabase } from "../../support/database.ts";
import { useModel } from "../../support/model.ts";
import { useServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });

/** A step of a script that makes one call. */
export const call = (tool, input) => ({ calls: [[tool, input]] });

/** A step that holds its answer back until `release`. */
export function held(reply) {
  let [arrive, release] = [];
  const asked = new Promise((resolve) => {
    arrive = resolve;
  });
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return Object.assign(() => (arrive() ?? released).then(() => reply), { asked, release });
}

/** The whole run, once it has this status. Any other end fails at once, with the run's error. */
export async function reached(caller, { run_id }, status) {
  // Past the API, where each poll would cost a receipt and slow the run that it waits for.
  const { sql } = await sharedDatabase();
  const isThere = "select from agent_runs where id = $1 and (status = $2 or finished_at is not null)";
  await eventually(() => sql(isThere, run_id, status)).toHaveLength(1);
  const data = await caller.ok("run_get", { run_id });
  const { run } = data.continuation ? await caller.whole(data.continuation) : data;
  expect(run.status, run.error?.message).toBe(status);
  return run;
}

export const newAddress = () => `${randomUUID()}@example.com`;

export async function newInvoice(caller, customer_email = newAddress()) {
  const input = {
    invoice_number: randomUUID(),
    customer_name: "Bakery",
    currency: "GBP",
    total_cents: 5000,
    customer_email,
  };
  return (await caller.ok("finance_create_invoice", input)).invoice;
}

export const mail = (invoice, rest) => ["finance_propose_invoice_send", { invoice_id: invoice.id, ...rest }];

export const clientNames = async (caller) => (await caller.all("crm_list_clients")).map(({ name }) => name);

/** A working server with a scripted model and a mail server. `start` scripts a new goal, and starts its run. */
export function useAgent(modelSettings) {
  const model = useModel();
  const smtp = {};
  const server = useServer(async () => {
    Object.assign(smtp, await startSmtp());
    return { work: true, env: model.env(modelSettings), smtp: smtp.settings };
  });
  afterAll(() => smtp.close());

  function script(...steps) {
    const goal = `Goal ${randomUUID()}`;
    return { goal, requests: model.script(goal, ...steps) };
  }
  async function start(caller, steps, settings) {
    const { goal, requests } = script(...steps);
    return { ...(await caller.ok("run_start", { goal, ...settings })), goal, requests };
  }
  return { server, model, smtp, script, start };
}
