import { readFileSync } from "node:fs";
import postgres from "postgres";
import { startPostgres } from "../../support/local-postgres.ts";
import { fillLists, idOf, RARE_TEXT, timeOf } from "../../support/many-rows.ts";
import { interleaved, printTable } from "../measure.ts";
import { CLIENTS, callOnce, seedPostgres, startSvc } from "../workload.ts";

const ROWS = 5000;
const CALLS = 40;

const catalog = JSON.parse(
  readFileSync(new URL("../../../generated/contract.json", import.meta.url), "utf8"),
);
const search = { search: RARE_TEXT };
const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
const ofType = { objectTypeKey: "type_1" };

/** Each gives a page's tool and input, for tables of that many rows. */
const FILTERS = {
  "Prospects: a search": () => ["prospect_list", search],
  "Invoices: a search": () => ["finance_list_invoices", search],
  "Work items: a search": () => ["work_item_list", search],
  "Prospects: the overview": () => ["prospect_list", { view: "overview" }],
  "Payments: void": () => ["finance_list_payments", { status: "void" }],
  "Work items: due_by": () => ["work_item_list", { due_by: yesterday }],
  "Events: cancelled": () => ["calendar_event_list", { status: "cancelled" }],
  "Receipts: request_id": (rows) => ["receipt_list", { request_id: idOf(rows / 2) }],
  "Receipts: outcome": () => ["receipt_list", { outcome: "failed" }],
  "Receipts: tool": () => ["receipt_list", { tool: "crm_delete_client" }],
  "Receipts: since and until": (rows) => [
    "receipt_list",
    { since: timeOf(rows / 2), until: timeOf(rows / 2 + 9) },
  ],
  "Changes: one resource": () => ["change_list", { resource: "crm.prospect" }],
  "Typed records: a search": () => ["records_list", { ...ofType, ...search }],
  "Typed records: a value": () => ["records_list", { ...ofType, equal: { colour: "blue" } }],
  "Typed records: a range": () => ["records_list", { ...ofType, from: { size: 99 } }],
  "Typed records: by a property": () => ["records_list", { ...ofType, order: "-properties.size" }],
};

const CLIENT_PAGES = {
  "The first page": () => ["crm_list_clients", {}],
  "After a random client": (_, { clientId }) => ["crm_list_clients", { afterId: clientId }],
  "A search for one name": () => ["crm_list_clients", { search: "client 14321" }],
  "A search for a word in every name": () => ["crm_list_clients", { search: "client" }],
};

async function withEveryList(url, rows) {
  const workload = await seedPostgres(url, 1);
  const admin = postgres(workload.adminUrl, { max: 1 });
  const sql = (text, ...values) => admin.unsafe(text, values);
  const [{ id: keyId, member_id: memberId }] = await sql("select id, member_id from svc_api_keys");
  await fillLists({ sql, catalog, workspaceId: workload.workspaceId, memberId, keyId }, rows);
  await sql("vacuum analyze");
  await admin.end();
  return workload;
}

/** Pages in two databases on one Postgres, one with ten times the other's rows. */
async function compare(title, pages, least, seedWith, rounds) {
  const sizes = [least, least * 10];
  const workloads = [await seedWith(sizes[0]), await seedWith(sizes[1])];
  const servers = await Promise.all(workloads.map(({ env }) => startSvc(env)));
  const rows = [];
  for (const [name, pageOf] of Object.entries(pages)) {
    const at = (size) => async () => {
      const [tool, input] = pageOf(sizes[size], workloads[size]);
      const started = performance.now();
      for (let call = 0; call < CALLS; call++)
        if (!(await callOnce(servers[size].url, workloads[size], tool, { ...input, limit: 20 })))
          throw new Error(`${name} failed.`);
      return Math.round((CALLS * 1000) / (performance.now() - started));
    };
    const cases = { small: at(0), large: at(1) };
    await interleaved(cases, 1);
    const { small, large } = await interleaved(cases, rounds);
    rows.push([name, small, large, (large / small).toFixed(2)]);
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  printTable(
    `${title}: pages a second, one call at a time`,
    ["Page", ...sizes.map((size) => `${size} rows`), "Ratio"],
    rows,
  );
}

export async function run({ rounds }) {
  const url = await startPostgres({ fsync: "on" });
  await compare("Clients", CLIENT_PAGES, CLIENTS / 2, (rows) => seedPostgres(url, rows), rounds);
  await compare("Filters that match few rows", FILTERS, ROWS, (rows) => withEveryList(url, rows), rounds);
}
