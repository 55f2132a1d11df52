import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { postgresDriver } from "../../../runtime/storage/postgres-driver.ts";
import { generateIn } from "../../support/catalogs.ts";
import { emptyDatabaseSettings } from "../../support/database.ts";
import { folderWithPackage, writeFiles } from "../../support/folders.ts";
import { migrate } from "../../support/migrate.ts";
import { filesOf, planned } from "./projects.ts";

const WORKSPACE = "0198a3c4-7b2e-7c1d-9f60-000000000001";
const ID = "0198a3c4-7b2e-7c1d-9f60-000000000002";
const ALLOWED = { allowDrop: true };
const text = { type: "string" };
const integer = { type: "integer" };

const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
const driver = DATABASE_URL ? postgresDriver(DATABASE_URL) : await openEmbedded(SVC_DATA_DIR);
let database = await migrate(driver, []);
afterAll(() => driver.close());

const OWN_TABLES = "select oid from pg_class where relkind = 'r' and relname like 'shop%'";
const DROP_TABLES = `do $$ declare t regclass; begin
  for t in ${OWN_TABLES} loop execute format('drop table %s cascade', t); end loop; end $$;`;
/** Without the order of columns, and the names that Postgres itself gives to NOT NULL. */
const CATALOG = `
  select concat_ws(' ', attrelid::regclass, attname, format_type(atttypid, atttypmod), attcollation::regcollation,
    attnotnull, attgenerated, pg_get_expr(adbin, adrelid))
  from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
  where attrelid in (${OWN_TABLES}) and attnum > 0 and not attisdropped
  union all select pg_get_indexdef(indexrelid) from pg_index where indrelid in (${OWN_TABLES})
  union all select concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
  from pg_constraint where conrelid in (${OWN_TABLES}) and contype <> 'n'
  union all select concat_ws(' ', polrelid::regclass, polname, polpermissive, pg_get_expr(polqual, polrelid))
  from pg_policy where polrelid in (${OWN_TABLES})
  union all select concat_ws(' ', relname, relrowsecurity) from pg_class where oid in (${OWN_TABLES})`;

/** Runs a script as the tables' owner, and describes the tables as it leaves them. */
async function catalogAfter(script, end = "rollback") {
  const connection = await driver.connect();
  try {
    await connection.script(`begin; ${script}`);
    const [{ rows }] = await connection.batch([query(CATALOG)]);
    return [...rows].flat().sort();
  } finally {
    await connection.script(end).finally(connection.release);
  }
}

const reset = () =>
  catalogAfter(`${DROP_TABLES} delete from svc_migrations where project = 'shop'`, "commit");
beforeEach(reset);

const rowsOf = async (sql) => [
  ...(await database.transaction(WORKSPACE, (transaction) => transaction.run(query(sql)))).rows,
];

async function apply({ root }) {
  database = await migrate(driver, [{ project: "shop", folder: join(root, "handlers/migrations") }]);
}

const withoutRenames = (resources) =>
  JSON.parse(JSON.stringify(resources, (key, value) => (key === "renamed_from" ? undefined : value)));

/** Plans and applies a change, after which the database must be like one that was made from nothing. */
async function migrated(earlier, resources, options) {
  const project = await planned(earlier, resources, options);
  expect(project.diagnostics).toEqual([]);
  await apply(project);
  if (earlier) {
    const { sql = "" } = await planned(undefined, withoutRenames(resources));
    expect(await catalogAfter(""), project.sql).toEqual(await catalogAfter(DROP_TABLES + sql));
  }
  return project;
}

/** Each diagnostic as its code, the text under its caret, and its remedy. */
const shown = ({ diagnostics }) =>
  diagnostics.map(({ code, column, excerpt, remedy }) => [
    code,
    excerpt?.text.slice(column - 1, column - 1 + excerpt.length),
    remedy,
  ]);
const saying = (part) => expect.stringContaining(part);
const van = (fields, rest) => ({ van: { fields, ...rest } });

describe("a rename", () => {
  const fleet = ({ noun = "van", plate = "plate", spare = "spare_id", seats = "seats" }, from = {}) => ({
    [noun]: {
      renamed_from: from.table,
      fields: {
        [plate]: { ...text, search: true, order: true, filter: true, unique: true, renamed_from: from.plate },
        [spare]: { ref: noun, on_delete: "clear", renamed_from: from.spare },
        [seats]: { ...integer, renamed_from: from.seats },
        is_big: { type: "boolean", computed: `${seats} > 8`, filter: true },
      },
      checks: { seated: { sql: `${seats} > 0 and ${plate} <> 'plate'`, message: "No." } },
      indexes: { small: { on: [`lower(${plate})`], where: `${seats} < 3` } },
    },
    trip: { fields: { vehicle: { ref: noun } } },
    tables: `export const logs = workspaceTable("shop_logs", { of: pg.uuid() },
      (t) => [references(t.of, workspaceTable("shop_${noun}s", {}))]);`,
  });

  test("of a table and its fields keeps the rows and builds nothing again, and its key may stay or go", async () => {
    const first = await migrated(undefined, fleet({}));
    await rowsOf(`insert into shop_vans (id, plate, spare_id, seats) values ('${ID}', 'AB 1', '${ID}', 9)`);
    await rowsOf(`insert into shop_logs ("of") values ('${ID}')`);

    const names = { noun: "truck", plate: "tag", spare: "backupId", seats: "places" };
    const renamed = fleet(names, { table: "shop_vans", plate: "plate", spare: "spare_id", seats: "seats" });
    const second = await migrated(first, renamed);
    expect(second.sql.split("\n").filter((line) => !line.includes(" RENAME "))).toEqual([""]);
    expect(
      await rowsOf(
        `select tag, backup_id, places, is_big from shop_trucks t join shop_logs l on l.of = t.id`,
      ),
    ).toEqual([["AB 1", ID, 9, true]]);
    for (const resources of [renamed, fleet(names)])
      expect(await planned(second, resources)).toMatchObject({ changed: [], diagnostics: [] });
  });

  test("that is not declared is refused as a drop, at the new name", async () => {
    const first = await planned(undefined, van({ plate: text }));
    for (const [resources, caret, remedy] of [
      [van({ tag: text }), "tag", "`renamed_from: plate`"],
      [van({ tag: text, note: text }), "fields", "`renamed_from: plate`"],
      [van({ plate: text }, { plural: "vanses" }), "vanses", "`renamed_from: shop_vans`"],
      [
        { bike: { fields: { size: text } }, truck: { fields: { plate: text } } },
        "truck",
        "`renamed_from: shop_vans`",
      ],
    ])
      expect(shown(await planned(first, resources))).toEqual([
        ["migration-drops-data", caret, saying(remedy)],
      ]);
  });

  test("that cannot be meant is refused, with the flag too", async () => {
    const first = await planned(undefined, van({ plate: text, note: text }));
    const from = (renamed_from) => ({ ...text, renamed_from });
    for (const [resources, carets, remedy] of [
      [van({ tag: from("plat"), note: text }), ["plat"], "did you mean `plate`?"],
      [van({ plate: text, note: text, tag: from("gone") }), ["gone"], "remove `renamed_from`"],
      [van({ a: from("plate"), b: from("plate"), note: text }), ["plate", "plate"], "one of the two"],
      [van({ plate: from("note"), note: from("plate") }), ["note", "plate"], "a third name"],
      [van({ tag: from("plate"), plate: text, note: text }), ["plate"], "the rename alone"],
      [van({ note: from("plate") }), ["plate"], "drop `note` first"],
      [{ truck: { renamed_from: "van", fields: { tag: from("plate") } } }, ["van"], "`shop_vans`"],
      [
        { ...van({ plate: text }), bus: { renamed_from: "shop_vans", fields: { a: text } } },
        ["shop_vans"],
        "alone",
      ],
    ])
      expect(shown(await planned(first, resources, ALLOWED))).toEqual(
        carets.map((caret) => ["invalid-rename", caret, saying(remedy)]),
      );
  });
});

describe("an ordinary edit", () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const indexed = { filter: maybe(true), order: maybe(true) };
  const searched = { ...indexed, search: maybe(true), unique: maybe(true) };
  const field = (keys) => fc.record(keys, { noNullPrototype: true });
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
  const ODD = "a; b -- c,, it's \\ $$";
  const choices = fc.record({
    noun: fc.constantFrom("van", "truck"),
    name: fc.constantFrom("plate", "tag"),
    named: field({ type: fc.constant("string"), ...searched }),
    note: optional(field({ type: fc.constant("string"), ...searched })),
    state: field({ enum: fc.shuffledSubarray(["in", "it's out", "lost"], { minLength: 3 }), ...indexed }),
    seats: field({ type: fc.constantFrom("integer", "number"), default: fc.constantFrom(0, 2), ...indexed }),
    load: optional(
      field({
        type: fc.constantFrom("integer", "number"),
        computed: fc.constantFrom("seats * 80", "seats + 1"),
        ...indexed,
      }),
    ),
    motto: field({ type: fc.constant("string"), default: fc.constantFrom("", ODD) }),
    extras: field({ type: fc.constant("object"), default: fc.constantFrom({}, { it: ODD }) }),
    since: fc.constantFrom({ default: "2020-01-02T03:04:05Z" }, { default_sql: "now()" }),
    on_delete: maybe("clear", "cascade"),
    check: maybe("seats >= 0", `motto <> '${ODD.replace("'", "''")}!'`, "load >= 0"),
    where: maybe("seats > 1", "motto <> ';--,,'", "load > 1"),
    hasTrips: fc.boolean(),
  });

  function resourcesOf(now, last = now) {
    const { noun, name, named, since, on_delete, check, where, hasTrips, ...fields } = now;
    const isPossible = (sql) => sql && (fields.load || !sql.includes("load"));
    const own = {
      renamed_from: noun === last.noun ? undefined : `shop_${last.noun}s`,
      fields: {
        [name]: { ...named, renamed_from: name === last.name ? undefined : last.name },
        ...fields,
        since: { ...text, format: "date-time", ...since },
        spare_id: { ref: noun, on_delete },
      },
      checks: isPossible(check) ? { sane: { sql: check, message: "No." } } : undefined,
      indexes: isPossible(where) ? { some: { on: [`lower(${name})`, "seats"], where } } : undefined,
    };
    return { [noun]: own, ...(hasTrips && { trip: { fields: { vehicle: { ref: noun, on_delete } } } }) };
  }

  test("in any sequence applies to rows, keeps them, and needs the flag only if it may lose data", async () => {
    const { SEED = 16, EDITS = 14 } = process.env;
    const [start, ...rest] = fc.sample(choices, { seed: Number(SEED), numRuns: Number(EDITS) });
    let [last, project] = [start, await migrated(undefined, resourcesOf(start))];
    await rowsOf(`insert into shop_${start.noun}s (id, ${start.name}, state, seats, spare_id)
      values ('${ID}', 'Éa', 'lost', 3, '${ID}'), (default, 'b', null, 4, null)`);
    for (const now of rest) {
      const allowDrop =
        (last.note && !now.note) ||
        (last.hasTrips && !now.hasTrips) ||
        (last.seats.type === "number" && now.seats.type === "integer");
      const resources = resourcesOf(now, last);
      if (allowDrop) expect((await planned(project, resources)).diagnostics).not.toEqual([]);
      project = await migrated(project, resources, { allowDrop });
      expect(
        await rowsOf(`select ${now.name}, state, seats::integer, spare_id from shop_${now.noun}s order by 3`),
      ).toEqual([
        ["Éa", "lost", 3, ID],
        ["b", null, 4, null],
      ]);
      last = now;
    }
  });

  test("keeps text in SQL and in defaults as it is written", async () => {
    const checks = { odd: { sql: "motto <> 'a;b--c,,d'", message: "No." } };
    const fields = { motto: { ...text, default: ODD }, extras: { type: "object", default: { it: ODD } } };
    await migrated(undefined, van(fields, { checks }));
    expect(await rowsOf("insert into shop_vans default values returning motto, extras")).toEqual([
      [ODD, { it: ODD }],
    ]);
    await expect(rowsOf("insert into shop_vans (motto) values ('a;b--c,,d')")).rejects.toMatchObject({
      constraint: "shop_vans_odd",
    });
  });

  test("that stops computing a field keeps its values, even as its input goes", async () => {
    const first = await migrated(
      undefined,
      van({ a: integer, b: { ...integer, computed: "a * 2", filter: true } }),
    );
    await rowsOf("insert into shop_vans (a) values (4)");
    await migrated(first, van({ b: { ...integer, filter: true } }), ALLOWED);
    expect(await rowsOf("select b from shop_vans")).toEqual([[8]]);
  });

  test("turns a hand-written table into a resource, with its rows", async () => {
    const first = await migrated(undefined, {
      tables: `export const vans = workspaceTable("shop_vans",
        { plate: pg.varchar({ length: 9 }).notNull(), seats: pg.integer(), spareId: pg.uuid() },
        (t) => [references(t.spareId, t), pg.index("by_plate").on(t.workspace_id, t.plate, t.id)]);`,
    });
    await rowsOf(`insert into shop_vans (id, plate, seats, "spareId") values ('${ID}', 'AB 1', 2, '${ID}')`);
    const plate = { ...text, required: true, search: true, filter: true };
    await migrated(first, van({ plate, seats: integer, spare_id: { ref: "van", renamed_from: "spareId" } }));
    expect(await rowsOf("select plate, seats, spare_id, _search from shop_vans")).toEqual([
      ["AB 1", 2, ID, "ab 1"],
    ]);
  });
});

describe("an edit that may lose or alter data, or fail on rows,", () => {
  const currency = { type: "currency" };
  const money = { type: "money", currency: "euro" };
  const fixed = { euro: currency, other: currency };
  /** By field: as it was, as it becomes, the key at the caret, and a part of the remedy. */
  const EDITS = {
    added: [undefined, { ...text, required: true }, "required", "give it a `default`"],
    added_ref: [undefined, { ref: "van", required: true }, "required", "remove `required`"],
    added_unique: [undefined, { ...text, default: "x", unique: true }, "default", "remove the default"],
    required: [
      { ...text, order: true },
      { ...text, order: true, required: true },
      "required",
      "remove `required`",
    ],
    defaulted: [text, { ...text, default: "x" }, "default", "which gives them the default"],
    rounded: [{ type: "number" }, integer, "type", "keep the type"],
    dated: [text, { ...text, format: "date" }, "format", "keep the type"],
    referring: [text, { ref: "van" }, "ref", "keep the type"],
    retargeted: [{ ref: "member" }, { ref: "van" }, "ref", "keep the `ref`"],
    computed: [integer, { ...integer, computed: "1" }, "computed", "a new field"],
    narrowed: [{ enum: ["a", "b"] }, { enum: ["a"] }, "enum", "keep every value"],
    listed: [text, { enum: ["a"] }, "enum", "remove the enum"],
    coded: [text, currency, "type", "keep the type"],
    priced: [integer, money, "type", "keep the type"],
    exchanged: [money, { ...money, currency: "other" }, "currency", "keep the currency's field"],
    reshaped: [{ type: "object" }, { type: "array", items: text }, "type", "keep the type"],
  };
  const sideOf = (side) =>
    van({
      ...fixed,
      ...Object.fromEntries(Object.entries(EDITS).map(([name, sides]) => [name, sides[side]])),
    });

  test("is refused at its key, and with the flag applies to an empty table", async () => {
    const first = await migrated(undefined, sideOf(0));
    const refused = await planned(first, sideOf(1));
    expect(shown(refused)).toEqual(
      Object.values(EDITS).map(([, , key, remedy]) => ["migration-unsafe", key, saying(remedy)]),
    );
    expect(refused.diagnostics.map(({ message }) => /`(\w+)`(?!.* in `\w+`,)/.exec(message)[1])).toEqual(
      Object.keys(EDITS),
    );
    await migrated(first, sideOf(1), ALLOWED);
  });

  test("with the flag converts the rows that it can", async () => {
    const first = await migrated(undefined, van({ a: text, b: { ...text, default: "7" }, c: text, d: text }));
    await rowsOf(`insert into shop_vans (id, a, d) values ('${ID}', '${ID}', 'x')`);
    const d = { anyOf: [text, integer] };
    await migrated(
      first,
      van({ a: { ref: "van" }, b: { ...integer, default: 0 }, c: { ...text, default: "x" }, d }),
      ALLOWED,
    );
    expect(await rowsOf("select a, b, c, d from shop_vans")).toEqual([[ID, 7, "x", "x"]]);
  });

  test("cannot leave a row outside its enum, even with a value that needed no migration", async () => {
    const first = await migrated(undefined, van({ state: { enum: ["in"] } }));
    const second = await planned(first, van({ state: { enum: ["in", "out"] } }));
    expect(second.changed).toEqual(["handlers/migrations/snapshot.json"]);
    await rowsOf("insert into shop_vans (state) values ('out'), (null)");

    const third = await planned(second, van({ state: { enum: ["in", "away"] } }), ALLOWED);
    await expect(apply(third)).rejects.toThrow("shop_vans_state_in_enum");
    const converting = third.sql.replace(
      /^-- Here.*/m,
      "update shop_vans set state = 'away' where state = 'out';",
    );
    await apply({ root: writeFiles(third.root, { "handlers/migrations/0002_shop_vans.sql": converting }) });
    expect(await rowsOf("select state from shop_vans order by 1")).toEqual([["away"], [null]]);
  });

  test("leaves room to convert amounts, though no column changes", async () => {
    const first = await migrated(undefined, van({ ...fixed, price: integer }));
    expect((await migrated(first, van({ ...fixed, price: money }), ALLOWED)).sql).toMatch(
      /^-- Here, convert/,
    );
  });

  test("is the removal of the last resource too", async () => {
    const first = await migrated(undefined, van({ plate: { ...text, search: true } }));
    expect(shown(await planned(first, {}))).toEqual([
      ["migration-drops-data", undefined, saying("--allow-drop")],
    ]);
    await migrated(first, {}, ALLOWED);
  });
});

test("a mistake in a resource's file does not make its table look dropped", async () => {
  const first = await planned(undefined, van({ plate: text }));
  expect(shown(await planned(first, van({ plate: { ...text, serch: true } })))).toEqual([
    ["unknown-key", "serch", saying("search")],
  ]);
});

const fields = { plate: text };
const LONG = "a".repeat(25);
test.each([
  ["table-name-taken", "shop_buses", "`table:`", { bus: { fields }, van: { fields, table: "shop_buses" } }],
  [
    "table-name-taken",
    "shop_buses_pk",
    "`table:`",
    { bus: { fields }, van: { fields, table: "shop_buses_pk" } },
  ],
  [
    "table-name-taken",
    "van",
    "`table:`",
    { van: { fields }, tables: 'export const t = workspaceTable("shop_vans", {});' },
  ],
  ["table-name-taken", "van", "`table:`", { van: { fields, module: "crm" } }],
  ["invalid-name", `${LONG}_${LONG}_all`, "`table:`", { van: { fields, plural: `${LONG}_${LONG}_all` } }],
  ["invalid-name", "aB".repeat(25), "`column:`", van({ ["aB".repeat(25)]: text })],
  ["duplicate-name", "checks", "rename", van(fields, { checks: { pk: { sql: "true", message: "No." } } })],
])("a name that Postgres could not take is %s (%#)", async (code, caret, remedy, resources) => {
  expect(shown(await planned(undefined, resources))).toEqual([[code, caret, saying(remedy)]]);
});

describe("SQL in a resource's file", () => {
  const known = {
    seatCount: integer,
    plate: text,
    end: { ...text, format: "date" },
    twice: { ...integer, computed: "seat_count * 2" },
  };
  const check = (sql) => van(known, { checks: { sane: { sql, message: "No." } } });
  const extra = (keys) => van({ ...known, extra: { ...text, ...keys } });

  test.each([
    [check("seatCount > 0"), "seatCount", "`seat_count`"],
    [check("plate = 'a' or not plat = 'b'"), expect.stringContaining("plat"), "did you mean `plate`?"],
    [check('plate <> "none"'), '"none"', "'none'"],
    [check("end > '2020-01-01'"), "end", '`"end"`'],
    [check("plate <> 'a"), "'", "close it"],
    [check("(plate <> ''"), "(plate <> ''", "close it"],
    [check("plate <> ''); select (1"), ")", "remove it"],
    [check("plate <> '' -- why"), "--", "remove it"],
    [extra({ default_sql: "unnamed" }), "unnamed", "'unnamed'"],
    [extra({ default_sql: "plate" }), "plate", "`computed`"],
    [extra({ computed: "twice::text" }), "twice", "repeat its SQL"],
    [extra({ computed: "now()::text" }), "now", "`cases`"],
    [van(known, { indexes: { some: { on: ["seat_count + 1"] } } }), "+", "in brackets"],
    [van(known, { indexes: { some: { on: ["lower(nme)"] } } }), "nme", "name a column"],
    [van(known, { unique: [{ fields: ["plate"], where: "is_live" }] }), "is_live", "name a column"],
    [van(known, { filters: { size: { cases: { big: "seats > 8" } } } }), "seats", "column"],
  ])("is refused at its mistake (%#)", async (resources, caret, remedy) => {
    expect(shown(await planned(undefined, resources))).toEqual([["invalid-sql", caret, saying(remedy)]]);
  });

  test("is taken in the forms that Postgres takes", async () => {
    const conditions = [
      "PLATE is not distinct from plate and plate not ilike E'a\\'b' escape '!'",
      `"end" not between symmetric date '2020-01-01' and current_date + interval '1' day`,
      "extract(year from created_at at time zone 'UTC') > 1e3 /* isn't */ -- nor this\n",
      "cast(seat_count as double precision) <> all (array[1.5, 2]::double precision[])",
      `case when twice isnull then true else trim(both from plate collate "C") similar to $x$it's$x$ end`,
      "make_interval(days => 1) < updated_at - timestamp with time zone '2020-01-01Z'",
      "pg_catalog.length(shop_vans.plate) in (1, 2) is not unknown and normalize(plate, nfc) is not null",
    ];
    const checks = Object.fromEntries(conditions.map((sql, at) => [`c${at}`, { sql, message: "No." }]));
    const indexes = { some: { on: ["lower(plate) text_pattern_ops desc nulls last", "(seat_count + 1)"] } };
    const filters = { has: { cases: { twin: "exists (select from shop_vans other where name = plate)" } } };
    await migrated(undefined, van(known, { checks, indexes, filters }));
  });
});

test("`--check` reports an enum's value that the snapshot lacks", async () => {
  const root = folderWithPackage(filesOf(van({ state: { enum: ["in"] } })));
  await generateIn(root);
  const { diagnostics } = await generateIn(
    writeFiles(root, filesOf(van({ state: { enum: ["in", "out"] } }))),
    { check: true },
  );
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ code: "stale-output", file: "handlers/migrations/snapshot.json" }),
  );
});
