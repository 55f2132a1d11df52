// No list reads more as its table grows. Postgres's own counters say what each call read.
import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { dataOf } from "../../runtime/core/call.ts";
import { invoke } from "../../runtime/core/invoke.ts";
import { memberCaller } from "../../runtime/identity/authenticate.ts";
import { Database, Transaction } from "../../runtime/storage/database.ts";
import { query } from "../../runtime/storage/driver.ts";
import { openMigrated } from "../support/database.ts";
import { fillLists } from "../support/many-rows.ts";
import { catalog } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const ROWS = 2000;
/** A list that walks to the rare rows reads half of `ROWS`. */
const MOST_READ = 800;
const PAGE = 3;
const FEW = 15;

const NO_FILTERS = ["limit", "cursor", "order", "fields", "detail"];
const TOTALS = "It counts every row that matches.";
const SET_UP = "It lists what people set up by hand, which use does not add to.";
const STRETCH = "It reads one stretch of the history, whose length is fixed.";

/** Lists, and single inputs, that may read more, each with its reason. */
const EXEMPT = {
  ...Object.fromEntries(
    Object.values(catalog.resources).flatMap(({ operations: { summary } }) =>
      summary ? [[summary.tool, TOTALS]] : [],
    ),
  ),
  admin_webhooks_list: SET_UP,
  artifact_left_behind_list: SET_UP,
  crm_list_pipeline_stages: SET_UP,
  mcp_server_list: SET_UP,
  mcp_tool_list: SET_UP,
  object_type_list: SET_UP,
  workspace_key_list: SET_UP,
  workspace_list_members: SET_UP,
  workspace_member_list: SET_UP,
  import_list_kinds: "It reads the catalog.",
  change_list_activity: STRETCH,
  change_list_in_words: STRETCH,
  artifact_search: "It ranks every match. text-index.test.ts bounds what a rare word reads.",
  "artifact_list_views status": SET_UP,
  "artifact_list_views search": SET_UP,
  "artifact_relation_list relation_types": "It reads the relations of one Artifact.",
  lab_list_notes: "It is a fixture, whose order has no index.",
};

const LISTS = [...catalog.tools.values()].filter(({ name, page }) => page && !EXEMPT[name]);
const filtersOf = ({ name, input }) =>
  Object.keys(input.properties).filter((field) => !NO_FILTERS.includes(field) && !EXEMPT[`${name} ${field}`]);

/** Of a table, this counts the rows that sequential scans read, and of an index its entries. */
const COUNT = `select sum(pg_stat_get_xact_tuples_returned(id))::integer from unnest($1::text::oid[]) id`;

const meter = { read: 0, planCacheMode: "auto" };

/** The same database, through which each batch adds what it read to the meter. */
async function metered() {
  const { database, sql } = await openMigrated();
  const [{ ids }] = await sql(
    "select array_agg(oid)::text as ids from pg_class where relnamespace = 'public'::regnamespace",
  );
  const batch = async (queries) => {
    const mode = query("select set_config('plan_cache_mode', $1, true)", meter.planCacheMode);
    const results = await database.driver.batch([mode, query(COUNT, ids), ...queries, query(COUNT, ids)]);
    meter.read += results.at(-1).rows[0][0] - results[1].rows[0][0];
    return results.slice(2, -1);
  };
  const { driver, bypassesRowSecurity } = database;
  const through = { ...driver, connect: () => driver.connect(), batch };
  return { on: { database: new Database(through, bypassesRowSecurity), sql } };
}

const server = useServer(metered);
let caller;
let newcomer;
let lists;

beforeAll(async () => {
  const workspace = await server.workspace();
  const callerAs = ({ email }) => memberCaller(server.services.database, "console", workspace.org, email);
  caller = await callerAs(workspace);
  newcomer = await callerAs(await workspace.member());
  const memberId = caller.member.id;
  const { sql } = server;
  lists = await fillLists(
    { sql, catalog, workspaceId: workspace.id, memberId, keyId: workspace.keyId },
    ROWS,
  );
});

/** Every order by itself, and each value of each filter in the usual order and in one other. */
function callsOf(tool, turn) {
  const {
    always,
    few = {},
    most = {},
    orders = tool.input.properties.order?.enum ?? [],
  } = lists[tool.name] ?? {};
  const filtered = (values, isRare) =>
    filtersOf(tool).flatMap((name) =>
      (values[name] ?? []).map((value) => ({ isRare, input: { [name]: value } })),
    );
  const singles = [...filtered(few, true), ...filtered(most, false)];
  // Whichever of two filters is the rare one has to lead.
  const common = filtered(most, false);
  const pairs = filtered(few, true).flatMap(({ input }, index) =>
    common.length > 0
      ? { isRare: true, input: { ...common[(index + turn) % common.length].input, ...input } }
      : [],
  );
  const reordered = singles.map(({ isRare, input }, index) => ({
    isRare,
    input: { ...input, order: orders[(index + turn) % orders.length] },
  }));
  const calls = [
    ...[undefined, ...orders].map((order) => ({ isRare: false, input: { order } })),
    ...singles,
    ...(turn === 0 ? pairs : orders.length > 0 ? reordered : []),
  ];
  return calls.map(({ isRare, input }) => ({ isRare, input: { ...always, ...input } }));
}

async function readBy(tool, input, by = caller) {
  const before = meter.read;
  const readInput = () => JSON.parse(JSON.stringify(input));
  const data = dataOf(
    await invoke(server.services, { caller: by, tool: tool.name, requestId: randomUUID(), readInput }),
  );
  return { read: meter.read - before, rows: data[tool.page.items], cursor: data.next_cursor };
}

test("each filter of each list has a value that matches few rows, or a reason to be exempt", () => {
  const untried = LISTS.flatMap((tool) => {
    const { few = {}, most = {} } = lists[tool.name] ?? {};
    const widens = (name) => name.startsWith("include") && most[name];
    return filtersOf(tool).flatMap((name) =>
      few[name]?.length || widens(name) ? [] : `${tool.name} ${name}`,
    );
  });
  expect(untried).toEqual([]);
  expect(Object.keys(EXEMPT).filter((entry) => !catalog.tools.get(entry.split(" ")[0])?.page)).toEqual([]);
});

test("the meter sees a list that walks its table", async () => {
  const { read } = await readBy(catalog.tools.get("artifact_list_views"), { search: "no such text" });
  expect(read).toBeGreaterThan(ROWS);
});

// The embedded database may have no statistics, and a prepared statement may get one plan for all values.
describe.each([
  ["without statistics, planned for the values", "force_custom_plan", 0],
  ["with statistics, planned for any values", "force_generic_plan", 1],
])("%s", (_, planCacheMode, turn) => {
  beforeAll(async () => {
    meter.planCacheMode = planCacheMode;
    if (turn > 0) await server.sql("analyze");
  });

  test.each(LISTS.map((tool) => [tool.name, tool]))("%s reads few rows", async (_, tool) => {
    const faults = [];
    for (const { isRare, input } of callsOf(tool, turn)) {
      const first = await readBy(tool, { ...input, limit: isRare ? FEW : PAGE });
      const later = isRare
        ? first
        : await readBy(tool, { ...input, limit: PAGE, cursor: first.cursor ?? undefined });
      const read = Math.max(first.read, later.read);
      const isAsMeant = isRare ? first.rows.length < FEW : later.rows.length === PAGE;
      if (read > MOST_READ) faults.push(`${JSON.stringify(input)} read ${read}`);
      if (!isAsMeant) faults.push(`${JSON.stringify(input)} gave ${later.rows.length} rows`);
    }
    expect(faults).toEqual([]);
  });

  test.each(["approval_list", "run_history", "import_list"])("%s passes over others' rows", async (name) => {
    const { read, rows } = await readBy(catalog.tools.get(name), {}, newcomer);
    expect(rows).toEqual([]);
    expect(read).toBeLessThan(MOST_READ);
  });
});

test("an upsert reads only its own records, though the statistics say that none has an external id", async () => {
  const { id, ok } = await server.workspace();
  await server.sql("alter table crm_clients set (autovacuum_enabled = false)");
  await server.sql("update crm_clients set external_id = null");
  await server.sql("vacuum analyze crm_clients");
  const clients = (from) =>
    Array.from({ length: 500 }, (_, n) => ({ external_id: `c${from + n}`, name: "A" }));
  for (let from = 0; from < ROWS; from += 500) await ok("crm_upsert_clients", { rows: clients(from) });

  const sent = vi.spyOn(Transaction.prototype, "runAll");
  const { unchanged } = await ok("crm_upsert_clients", { rows: clients(0).slice(0, 100) });
  const lookUp = sent.mock.calls
    .flatMap(([queries]) => queries)
    .find(({ text }) => /no key update/.test(text));
  sent.mockRestore();
  const [{ ids }] = await server.sql(
    "select array_agg(oid)::text as ids from pg_class where relname ~ '^crm_clients'",
  );
  const [before, found, after] = await server.services.database.transaction(id, (transaction) =>
    transaction.runAll([query(COUNT, ids), lookUp, query(COUNT, ids)]),
  );
  expect([unchanged, found.rows.length]).toEqual([100, 100]);
  expect(after.rows[0][0] - before.rows[0][0]).toBe(100);
});
