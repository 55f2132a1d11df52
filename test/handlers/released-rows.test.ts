// Version 0.1.0 stored values that a resource now refuses. These tests upgrade a database that holds some.
import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newToken } from "../../runtime/identity/tokens.ts";
import { query } from "../../runtime/storage/driver.ts";
import { applyMigrations, withSchemaLock } from "../../runtime/storage/migrate.ts";
import { openWith } from "../../runtime/storage/open.ts";
import { emptyDatabaseSettings } from "../support/database.ts";
import { migrate } from "../support/migrate.ts";
import { catalog, journals } from "../support/projects.ts";
import { callerFor, startServer } from "../support/server.ts";
import { pluck, refusal } from "./support.ts";

const THEN = "2026-01-02T03:04:05.678Z";
const LONG_NAME = Array.from({ length: 2800 }, () => randomUUID()).join("");
const OWN = "current_setting('svc.workspace_id')::uuid";
/** Every scope there is, as if a project had declared those that are now built in. */
const SCOPES = catalog.scopes.map(({ scope }) => scope);

const releasedRows = (org, tokenHash) => `
  select set_config('svc.workspace_id', '${randomUUID()}', true);
  insert into svc_workspaces (org, name, plan) values ('${org}', 'Signs', 'pro');
  insert into svc_members (email, role) values ('owner@example.com', 'owner');
  insert into svc_api_keys (member_id, token_hash, scopes)
    select id, '${tokenHash}', '{${SCOPES}}' from svc_members where workspace_id = ${OWN};
  insert into webhooks_endpoints (url, events, secret) values ('http://127.0.0.1:9/', '{invoice.paid,client.created}', '');
  insert into crm_clients (name, status, updated_at) values ('  ', 'active', '${THEN}'), ('${LONG_NAME}', 'active', '${THEN}');
  insert into crm_pipelines (name, type, is_default, updated_at) values (' ', 'sales', true, '${THEN}');
  insert into crm_stages (pipeline_id, name, position, type, updated_at)
    select id, ' ', 0, 'open', '${THEN}' from crm_pipelines where workspace_id = ${OWN};
  insert into crm_deals (name, status, pipeline_id, stage_id, currency, close_date, updated_at)
    select ' ', 'open', pipeline_id, id, 'ERU', '0026-08-01', '${THEN}' from crm_stages where workspace_id = ${OWN};
  insert into crm_lead_runs (name, status, updated_at) values (' ', 'running', '${THEN}');
  insert into crm_leads (name, score, updated_at) values ('${LONG_NAME}', 70, '${THEN}');
  insert into crm_prospects (name, status, booked, follow_up, updated_at) values ('${LONG_NAME}', 'new', false, false, '${THEN}');
  insert into finance_invoices (invoice_number, customer_name, currency, status, total_cents, paid_cents, due_date, created_at, updated_at)
    select number, ' ', 'ERU', 'sent', 1000, 0, '0026-08-01', '${THEN}'::timestamptz - age * interval '1 day', '${THEN}'
    from (values ('INV-1', 3), ('inv-1', 2), ('INV-1 ', 1), ('INV-2', 0)) as given (number, age);
  insert into finance_payments (invoice_id, amount_cents, currency, status, payment_date, updated_at)
    select id, 10, 'ERU', 'void', '0026-08-01', '${THEN}' from finance_invoices
    where workspace_id = ${OWN} and invoice_number = 'INV-2';
  insert into workspace_work_items (title, description, status, due_date, updated_at)
    values (' ', '${LONG_NAME}', 'todo', '0026-08-01', '${THEN}');
  insert into workspace_calendar_events (title, status, starts_at, ends_at, updated_at)
    values (' ', 'scheduled', '0026-08-01T10:00:00.0006Z', '0026-08-01T10:00:00.0001Z', '${THEN}');
  insert into records_object_types (key, name, properties, visible_to)
    values ('part', 'Part', '[{"key": "name", "type": "text"}, {"key": "size", "type": "number"}]', '{owner}');
  insert into records_records (object_type_id, properties)
    select id, jsonb_array_elements('[{"name": "Éa", "size": 10}, {"name": "z${LONG_NAME.slice(-5000)}", "size": -2.5}, {"name": "eb", "size": 9}]')
    from records_object_types where workspace_id = ${OWN};`;

let server;
let driver;
let owner;
let other;

beforeAll(async () => {
  const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
  const keys = ["aaaaaaaaaaaa", "bbbbbbbbbbbb"].map((org) => ({ org, ...newToken(org) }));
  const isEarlier = ({ project, name }) => project !== journals[0].project || name < "0004";
  const database = await openWith({ databaseUrl: DATABASE_URL, dataDir: SVC_DATA_DIR }, async (opened) => {
    driver = opened;
    await withSchemaLock(driver, (connection) => applyMigrations(connection, [journals[0]], isEarlier));
    for (const { org, hash } of keys)
      await withSchemaLock(driver, (connection) => connection.script(releasedRows(org, hash)));
    return migrate(driver, journals);
  });
  server = await startServer({ on: { database } });
  [owner, other] = keys.map(({ token }) => callerFor(server.url, token));
}, 120_000);

afterAll(async () => {
  await server.close();
  await driver.close();
});

test.each([
  ["crm_list_clients", 2, "crm_update_client", "clientId", { status: "inactive" }],
  ["crm_list_deals", 1, "crm_update_deal", "dealId", { value_cents: 5 }],
  ["crm_list_pipelines", 1, "crm_update_pipeline", "pipelineId", { type: "support" }],
  ["crm_list_pipeline_stages", 1, "crm_update_pipeline_stage", "stageId", { win_probability: 5 }],
  ["lead_factory_list_runs", 1, "lead_factory_update_run", "run_id", { status: "failed" }],
  ["lead_factory_list_leads", 1, "lead_factory_update_lead", "lead_id", { score: 5 }],
  ["prospect_list", 1, "prospect_update", "prospect_id", { booked: true }],
  ["finance_list_invoices", 4, "finance_update_invoice", "invoice_id", { total_cents: 2000 }],
  ["finance_list_payments", 1, "finance_update_payment", "payment_id", { reference: "Bounced" }],
  ["work_item_list", 1, "work_item_update", "work_item_id", { status: "done" }],
  ["calendar_event_list", 1, "calendar_event_update", "event_id", { status: "cancelled" }],
])(
  "what %s held is unchanged, and can be sent back with a change",
  async (list, count, update, idField, change) => {
    const rows = await owner.all(list);
    expect(rows).toMatchObject(Array(count).fill({ updated_at: THEN, external_id: null }));
    const taken = catalog.tools.get(update).input.properties;
    for (const row of rows) {
      const isWhole = ([name, value]) => name in taken && !String(value).includes("[svc:cut]");
      const sentBack = Object.fromEntries(Object.entries(row).filter(isWhole));
      await owner.ok(update, { ...sentBack, ...change, [idField]: row.id, expected_updated_at: THEN });
    }
    expect(await owner.all(list)).toMatchObject(Array(count).fill(change));
  },
);

test("a stored record counts as imported under its name, and the history shows no change", async () => {
  const { database } = server.services;
  const found = await database.acrossWorkspaces.run(
    query("select id from svc_workspaces where org = 'bbbbbbbbbbbb'"),
  );
  const { rows } = await database
    .reading(found.rows[0][0])
    .run(query("select imported_name from crm_clients order by length(name)"));
  expect(rows).toEqual([["  "], [LONG_NAME.slice(0, 255)]]);
  expect((await other.ok("change_list", {})).changes).toEqual([]);
});

test("a search and an order reach the stored rows", async () => {
  expect(await other.all("crm_list_clients", { search: LONG_NAME.slice(-30).toUpperCase() })).toHaveLength(1);
  expect((await other.all("crm_list_clients", { order: "name", limit: 1 }))[0].name).toBe("  ");
});

test("stored typed records are found by their values, also after a change", async () => {
  const list = (input) => other.all("records_list", { objectTypeKey: "part", limit: 1, ...input });
  const sizes = async (input) => (await list(input)).map(({ properties }) => properties.size);
  expect(await sizes({ order: "properties.name" })).toEqual([10, 9, -2.5]);
  expect(await sizes({ search: LONG_NAME.slice(-30) })).toEqual([-2.5]);
  const [{ id }] = await list({ equal: { size: 10 } });
  await other.ok("record_update", { objectTypeKey: "part", recordId: id, properties: { size: 0 } });
  expect(await sizes({ order: "properties.size" })).toEqual([-2.5, 0, 9]);
});

test("twin invoice numbers stay, each in its own workspace, and no new twin joins them", async () => {
  const create = (invoice_number) =>
    other.call("finance_create_invoice", {
      invoice_number,
      customer_name: "A",
      currency: "EUR",
      total_cents: 1,
    });
  const invoices = await other.all("finance_list_invoices");
  expect(pluck(invoices, "invoice_number").sort()).toEqual(["INV-1", "INV-1 ", "INV-2", "inv-1"]);
  for (const number of ["inv-1", "Inv-1", "inv-2"]) await refusal(create(number), "STATE_CONFLICT");

  const { id: invoice_id } = invoices.find(({ invoice_number }) => invoice_number === "inv-1");
  const renumber = (invoice_number) => other.call("finance_update_invoice", { invoice_id, invoice_number });
  await refusal(renumber("inv-2"), "STATE_CONFLICT");
  expect((await renumber("INV-3")).status).toBe(200);
  await refusal(create("inv-3"), "STATE_CONFLICT");
});

test("no stored key can delete, and no stored endpoint gets a new event", async () => {
  const deleting = SCOPES.filter((scope) => /^(crm|workspace)\..*\.delete$/.test(scope));
  expect(deleting).toHaveLength(6);
  for (const { name, input } of [...catalog.tools.values()].filter(({ scope }) => deleting.includes(scope)))
    await refusal(other.call(name, { [input.required[0]]: randomUUID() }), "SCOPE_REQUIRED");
  expect(pluck(await other.all("admin_webhooks_list"), "events")).toEqual([["invoice.paid"]]);
});
