// Fills every table that a list reads, and says which inputs match few of its rows and which match most.
// The few stand in the middle, so a list that looks for them in either direction reads half of the table.
import { randomUUID } from "node:crypto";
import { literal } from "../../runtime/storage/quote.ts";

const DAY_MS = 86_400_000;
const START = Date.parse("2025-06-01T00:00:00Z");
export const RARE_TEXT = "Zebra";

/** Row `n` was made `n` seconds after the start, and its id says so. */
export const timeOf = (n) => new Date(START + n * 1000).toISOString();
const TIME = `timestamptz '${timeOf(0)}' + n * interval '1 second'`;
const idAt = (n) =>
  `(lpad(to_hex(${START} + (${n}) * 1000::bigint), 12, '0') || '70008000000000000000')::uuid`;
export const idOf = (n) =>
  `${(START + n * 1000).toString(16).padStart(12, "0")}70008000000000000000`.replace(
    /(.{8})(.{4})(.{4})(.{4})/,
    "$1-$2-$3-$4-",
  );

const quoted = (value) => (value === null ? "null" : literal(String(value)));
const dayOf = (offset) => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);

/** What a required column holds if no list cares. */
const FILLERS = {
  text: "n::text",
  uuid: idAt("n"),
  int4: "n",
  int8: "n",
  bool: "false",
  jsonb: "'{}'",
  _text: "'{}'",
  timestamptz: "now() + interval '1 day'",
};

/** The value that most rows of a resource have in a field, and then the rare ones. Of a range, the lowest and the highest. */
function valuesOf({ kind, values, isSearched, default: usual }, common) {
  // Most rows are in the last state, so that the conditions for unfinished work match few.
  if (values) return [common ?? values.at(-1), ...values.filter((one) => one !== (common ?? values.at(-1)))];
  const byKind = {
    text: isSearched ? ["Common", RARE_TEXT] : ["usual", "rare"],
    integer: [50, 1, 99],
    number: [50, 1, 99],
    money: [50, 1, 99],
    boolean: [usual ?? false, !usual],
    date: [dayOf(0), dayOf(-9), dayOf(9)],
    time: [timeOf(0), timeOf(-9), timeOf(9)],
    currency: ["EUR", "ISK"],
    json: ["{}"],
  };
  return byKind[kind] ?? [idOf(0), idOf(2)];
}

/** Gives, by tool, `{ always, few, most }`. The last two hold the values to try, by input. */
export async function fillLists({ sql, catalog, workspaceId, memberId, keyId }, rows) {
  const middle = rows / 2;
  /** Each rare value goes to two rows. */
  const spread = (usual, ...rare) =>
    `case ${rare.map((value, index) => `when (n - ${middle}) / 2 = ${index + 1} then ${value}`).join(" ")} when true then ${usual} end`;
  const among = (...values) => spread(...values.map(quoted));

  async function fill(table, given, count = rows) {
    const columns = await sql(
      `select column_name::text as name, udt_name::text as type, is_nullable = 'NO' and column_default is null as is_needed
      from information_schema.columns where table_name = $1 and is_generated = 'NEVER' and is_identity = 'NO'`,
      table,
    );
    const all = { workspace_id: quoted(workspaceId), id: idAt("n"), ...given };
    const filled = columns.filter(({ name, is_needed }) => is_needed || all[name]);
    const values = filled.map(({ name, type }) => `(${all[name] ?? FILLERS[type]})::${type}`);
    await sql(`do $$ begin
      set local session_replication_role = replica;
      insert into ${table} (${filled.map(({ name }) => `"${name}"`)}) select ${values} from generate_series(1, ${count}) n;
    end $$`);
  }

  const lists = {};
  for (const resource of Object.values(catalog.resources)) {
    const { columns: own = {}, common = {}, count } = RESOURCES[resource.table] ?? {};
    const values = { updated_at: valuesOf({ kind: "time" }), created_at: valuesOf({ kind: "time" }) };
    const columns = { updated_at: among(...values.updated_at), created_at: among(...values.created_at) };
    const unique = resource.indexes.flatMap(({ isUnique, on }) => (isUnique ? on : [])).join();
    for (const [name, field] of Object.entries(resource.fields)) {
      if (field.computed || (field.access === "hidden" && field.isNullable)) continue;
      values[name] = valuesOf(field, common[name]);
      const isLeftEmpty = field.isNullable ? [null] : [];
      columns[field.column] = among(...values[name], ...isLeftEmpty);
      if (field.kind !== "text" || field.values || !unique.includes(name)) continue;
      columns[field.column] += ` || ' ' || n`;
      values[name] = [undefined, `${values[name][0]} 1`];
    }
    await fill(resource.table, { ...columns, ...own }, count);

    const list = { few: { search: [RARE_TEXT, "no such text"] }, most: { search: ["common"] } };
    lists[resource.operations.list?.tool] = list;
    for (const [name, { field, operator, cases = {} }] of Object.entries(resource.filters)) {
      const [usual, ...rare] = field === "id" ? [idOf(1), idOf(3), idOf(rows - 3)] : (values[field] ?? []);
      const [low, high] = rare;
      const isLoose = operator.endsWith("=") || field === "id";
      if (operator === "=") {
        // No index has the records without an `external_id`, which in most tables are all of them.
        const hasNulls = resource.fields[field]?.isNullable && field !== "external_id";
        const others = [...(rare.length > 1 ? [rare] : []), ...(hasNulls ? [null] : [])];
        const all = Object.keys(cases).filter((name) => cases[name] === "true");
        const some = Object.keys(cases).filter((name) => !all.includes(name));
        const typed = (value) => ({ true: true, false: false })[value] ?? value;
        list.few[name] = [...rare.slice(0, 1), ...others, ...some.map(typed)];
        list.most[name] = [...(usual === undefined ? [] : [usual, [usual, low]]), ...all.map(typed)];
      } else {
        const [near, far] = operator.startsWith(">") ? [high, low] : [low, high];
        list.few[name] = [isLoose ? near : usual];
        list.most[name] = [far];
      }
    }
    // The first rows are a poor guide to how common a text is.
    const searched = Object.values(resource.fields).find(({ isSearched }) => isSearched)?.column;
    if (!searched) continue;
    await sql(`do $$ begin
      set local session_replication_role = replica;
      update ${resource.table} set "${searched}" = "${searched}" || ' Founder'
      where workspace_id = ${quoted(workspaceId)} and id <= ${idAt(6)};
    end $$`);
    list.few.search.push("founder");
  }
  lists.crm_list_pipelines.always = { includeArchived: true };

  const [otherMember, otherKey, rareId] = [idOf(1), idOf(1), randomUUID()];
  const [member, key] = [among(memberId, otherMember, otherMember), among(keyId, otherKey, null)];
  const author = { member_id: member, key_id: key, run_id: among(null, rareId) };
  const byAuthor = { member_id: [otherMember], key_id: [otherKey], run_id: [rareId] };
  const times = {
    few: { since: [timeOf(rows - 2)], until: [timeOf(3)] },
    most: { since: [timeOf(3)], until: [timeOf(rows - 2)] },
  };
  await fill("svc_members", { email: "n || '@example.com'", role: "'member'" }, 1);
  await fill("svc_api_keys", { member_id: quoted(otherMember), token_hash: "gen_random_uuid()" }, 1);

  await fill("svc_receipts", {
    ...author,
    at: TIME,
    // An earlier version's request ids tell no time.
    request_id: spread(idAt("n"), quoted(rareId)),
    tool: among("crm_list_clients", "crm_delete_client"),
    risk: "'R0'",
    door: among("console", "api", "mcp"),
    outcome: among("ok", "failed", "refused"),
  });
  lists.receipt_list = {
    // The calls that try the lists leave receipts too.
    always: { until: timeOf(rows + 1) },
    few: {
      ...byAuthor,
      ...times.few,
      tool: ["crm_delete_client", "no_such_tool"],
      outcome: ["failed", "described"],
      door: ["api", "operator"],
      request_id: [idOf(middle), rareId, randomUUID()],
      hide_console_reads: [true],
    },
    most: {
      ...times.most,
      until: [timeOf(middle)],
      tool: ["crm_list_clients"],
      outcome: ["ok"],
      door: ["console"],
      key_id: [keyId],
      member_id: [memberId],
    },
  };

  await fill("svc_changes", {
    ...author,
    at: TIME,
    table_name: among("crm_clients", "crm_prospects"),
    action: among("created", "deleted"),
    receipt_id: idAt("n"),
    import_id: among(null, rareId),
    undo_id: among(null, null, rareId),
  });
  await fill("svc_undo_conflicts", { undo_id: quoted(rareId), change_id: middle }, 1);
  lists.change_list = {
    few: {
      ...byAuthor,
      ...times.few,
      resource: ["crm.prospect"],
      action: ["deleted"],
      record_id: [idOf(middle)],
      receipt_id: [idOf(middle)],
      import_id: [rareId],
      undo_id: [rareId],
      conflicts_of: [rareId],
    },
    most: {
      since: [...times.most.since, timeOf(middle)],
      until: [...times.most.until, timeOf(middle)],
      resource: ["crm.client"],
      action: ["created"],
      key_id: [keyId],
      member_id: [memberId],
    },
  };

  await fill("svc_cards", {
    ...author,
    tool: among("brief_propose_edit", "crm_delete_client"),
    state: among("rejected", "pending", "failed", "expired"),
    door: "'api'",
    preview: "'{}'",
    rests_on: "'[]'",
  });
  lists.approval_list = {
    few: {
      state: ["pending", "expired", "failed", "withdrawn"],
      tool: ["crm_delete_client"],
      proposer: [otherKey, memberId],
      needs_attention: [true],
    },
    most: { state: ["rejected"], tool: ["brief_propose_edit"], proposer: [keyId], needs_attention: [false] },
  };

  await fill("agent_sessions", { member_id: quoted(memberId) });
  await fill("agent_runs", {
    member_id: member,
    working_style: "'collaborative'",
    effort: "'low'",
    status: "'completed'",
    finished_at: "now()",
  });
  await fill("agent_events", { session_id: among(idOf(1), idOf(2)), type: "'run_started'" });
  lists.agent_session_events_list = {
    always: { session_id: idOf(1) },
    few: { session_id: [idOf(2)], after_seq: [String(rows - 2)] },
    most: { after_seq: ["3"] },
  };

  await fill("webhooks_endpoints", { events: "'{client.created}'", url: "'https://example.com/'" }, 2);
  await fill("webhooks_deliveries", {
    webhook_id: among(idOf(1), idOf(2)),
    event: "'client.created'",
    body: "'{}'",
    status: among("delivered", "failed", "failed"),
  });
  lists.webhook_delivery_list = {
    always: { webhook_id: idOf(1) },
    few: { webhook_id: [idOf(2)], id: [idOf(middle)], status: ["failed", "waiting"] },
    most: { status: ["delivered"] },
  };

  await fill("artifacts_items", {
    kind: spread("'custom_view'", "'form'", "'folder'"),
    title: among("Common", "Common", "Common", RARE_TEXT),
    category: among("usual", "rare"),
    origin_svc_id: among("usual", "rare"),
    parent_folder_id: among(idOf(middle + 4), idOf(middle + 5), null),
    inheritance_mode: "'inherit'",
    owner_user_id: among(otherMember, memberId),
    lifecycle_state: among("active", "active", "active", "active", "archived"),
    retention_class: among("persistent", "temporary"),
  });
  lists.artifact_list = {
    few: {
      parent_folder_id: [idOf(middle + 5), null],
      kinds: [["form", "folder"]],
      category: ["rare"],
      origin_svc_id: ["rare"],
      owner_user_id: [memberId],
      lifecycle_state: ["archived"],
      retention_class: ["temporary"],
      scope: ["mine"],
      visibility_label: ["private", "shared"],
    },
    most: { parent_folder_id: [idOf(middle + 4)], category: ["usual"], scope: ["workspace", "all"] },
  };

  const ofArtifact = (name) => ({ always: { [name]: idOf(1) }, few: { [name]: [idOf(2)] } });
  const first = among(idOf(1), idOf(2));
  await fill("artifacts_revisions", { artifact_id: first, author_user_id: member });
  lists.artifact_revision_list = ofArtifact("artifact_id");
  await fill("artifacts_relations", {
    from_artifact_id: first,
    to_artifact_id: idAt(`n % ${rows} + 1`),
    relation_type: "'derived_from'",
  });
  lists.artifact_relation_list = {
    ...ofArtifact("artifact_id"),
    few: { artifact_id: [idOf(2)], direction: ["inbound"] },
    most: { direction: ["outbound", "both"], include_revoked: [true] },
  };
  await fill("views_views", { data_scope: "'none'", placement: among("generated", "dashboard") });
  lists.artifact_list_views = { few: { placement: ["dashboard"] }, most: { placement: ["generated"] } };
  await fill("views_versions", { custom_view_id: first, origin: "'template'" });
  lists.artifact_list_view_versions = ofArtifact("custom_view_id");

  await fill("brief_versions", { space: among("business", "legal") });
  lists.brief_list_versions = { always: { space: "business" }, few: { space: ["legal"] } };
  await fill("imports_imports", { tool: "'crm_import_clients'", member_id: member, findings: FINDINGS });

  const properties = [
    { key: "name", type: "text" },
    { key: "size", type: "number" },
    { key: "due", type: "date" },
    { key: "is_lent", type: "boolean" },
    { key: "colour", type: "choice", choices: ["red", "green", "blue"] },
  ];
  await fill(
    "records_object_types",
    { key: "'type_' || n", properties: quoted(JSON.stringify(properties)), visible_to: "'{owner}'" },
    2,
  );
  const records = [
    { name: "Common", size: 50, due: dayOf(0), is_lent: false, colour: "green" },
    {},
    { name: RARE_TEXT, size: -1.5, due: dayOf(-9), is_lent: true, colour: "blue" },
    { name: "Ant", size: 100, due: dayOf(9), colour: "red" },
  ];
  // Its own trigger has to run, and the history's must not.
  await sql(
    `do $$ begin set local svc.author = 'unrecorded';
    insert into records_records (workspace_id, id, object_type_id, properties) select ${quoted(workspaceId)}, ${idAt("n")}, (${first})::uuid,
    (${among(...[records[0], records[0], ...records.slice(1)].map((values) => JSON.stringify(values)))})::jsonb
    from generate_series(1, ${rows}) n; end $$`,
  );
  const [usual, , low, high] = records;
  const each = (values, ...keys) => keys.map((key) => ({ [key]: values[key] ?? null }));
  lists.records_list = {
    always: { objectTypeKey: "type_1" },
    orders: ["created_at", "updated_at", ...properties.map(({ key }) => `properties.${key}`)].flatMap(
      (order) => [order, `-${order}`],
    ),
    few: {
      objectTypeKey: ["type_2"],
      search: [RARE_TEXT],
      equal: [...each(low, ...Object.keys(low)), { size: 50, name: RARE_TEXT }],
      from: each(high, "size", "due"),
      to: each(low, "size", "due"),
    },
    most: { search: ["common"], equal: each(usual, "name"), from: each(low, "size"), to: each(high, "due") },
  };
  return lists;
}

const FINDINGS = `'{"counts": {}, "problems": [], "notes": []}'`;

/** What a resource's checks and unique indexes demand of its rows. */
const RESOURCES = {
  crm_pipelines: { columns: { is_default: "false" } },
  crm_pipeline_stages: { count: 5 },
  fleet_trips: { common: { urgency: "low" } },
  finance_invoices: { columns: { paid_cents: "0" } },
  finance_payments: { common: { status: "recorded" } },
  workspace_calendar_events: { common: { status: "scheduled" } },
};
