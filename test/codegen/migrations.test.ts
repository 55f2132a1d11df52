import { appendFileSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { query } from "../../runtime/storage/driver.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { generateIn, smallProject } from "../support/catalogs.ts";
import { emptyDatabaseSettings } from "../support/database.ts";
import { copyOf, scratchFolder, writeFiles } from "../support/folders.ts";
import { git } from "../support/git.ts";
import { migrate } from "../support/migrate.ts";

const TABLES = "handlers/shop/tables.ts";
const tables = (source) => ({
  [TABLES]: `import { references, workspaceTable } from "svc";
import * as pg from "svc/drizzle/pg-core";
import { index, pgTable, text, uniqueIndex, uuid } from "svc/drizzle/pg-core";
${source}`,
  "handlers/shop/shop_get_item.ts": "export const handler = async () => ({});",
});
const items = (columns, constraints = "") =>
  `export const items = workspaceTable("shop_items", { ${columns} }, (t) => [${constraints}]);`;
const LINES =
  'export const lines = workspaceTable("shop_lines", { item_id: uuid() }, (t) => [references(t.item_id, items)]);';

/** In a copy, since a module that was imported once is not read again. */
const edited = (root, source) => writeFiles(copyOf(root), tables(source));
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const sqlFilesOf = ({ changed }) => changed.filter((file) => file.endsWith(".sql"));

/** Migrates the database to a project's journal, and gives a query's rows. */
async function runIn(driver, root, text) {
  const database = await migrate(driver, [{ project: "shop", folder: join(root, "handlers/migrations") }]);
  const workspace = "0198a3c4-7b2e-7c1d-9f60-000000000001";
  return [...(await database.transaction(workspace, (transaction) => transaction.run(query(text)))).rows];
}

test("each change to the tables yields a migration that applies, and none drops data unasked", async () => {
  const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
  const driver = DATABASE_URL ? postgresDriver(DATABASE_URL) : await openEmbedded(SVC_DATA_DIR);
  const runAfterMigrating = (root, text) => runIn(driver, root, text);

  const first = smallProject(tables(items("name: text()", 'index("by_name").on(t.name)') + LINES));
  expect(sqlFilesOf(await generateIn(first))).toEqual(["handlers/migrations/0001_initial.sql"]);
  await runAfterMigrating(first, "insert into shop_items (name) values ('Kept')");

  const second = edited(
    first,
    items("name: text(), colour: text()", 'index("by_colour").on(t.colour)') + LINES,
  );
  expect(codesOf(await generateIn(second, { check: true }))).toEqual(["migration-missing"]);
  expect(sqlFilesOf(await generateIn(second))).toEqual(["handlers/migrations/0002_shop_items.sql"]);
  expect(codesOf(await generateIn(second, { check: true }))).toEqual([]);
  expect(await runAfterMigrating(second, "select name, colour from shop_items")).toEqual([["Kept", null]]);

  const third = edited(second, items("name: text(), shade: text()"));
  const refused = await generateIn(third);
  expect(refused).toMatchObject({
    changed: [],
    diagnostics: [
      {
        code: "migration-drops-data",
        message: expect.stringContaining("`shop_items.colour` and `shop_lines`"),
      },
    ],
  });
  expect(sqlFilesOf(await generateIn(third, { allowDrop: true }))).toHaveLength(1);
  expect(
    await runAfterMigrating(third, "select name, shade, to_regclass('shop_lines') from shop_items"),
  ).toEqual([["Kept", null, null]]);

  rmSync(join(third, "handlers/migrations/0002_shop_items.sql"));
  expect(codesOf(await generateIn(third, { check: true }))).toEqual(["migration-missing"]);
  await driver.close();
});

test.each([
  ["table-not-isolated", 'export const items = pgTable("shop_items", { name: text() });'],
  ["table-not-isolated", items("name: text().unique()")],
  ["table-not-isolated", items("name: text()", "uniqueIndex().on(t.name)")],
  [
    "table-not-isolated",
    `${items("name: text()")} export const lines = workspaceTable("shop_lines", { item: uuid().references(() => items.id) });`,
  ],
  ["table-name-taken", items("name: text()").replace("shop_items", "crm_items")],
  ["table-name-taken", items("name: text()") + items("other: text()").replace("const items", "const again")],
  ["tables-unreadable", "export const items = nothing();"],
])("%s (%#)", async (code, source) => {
  expect(await generateIn(smallProject(tables(source)))).toMatchObject({
    changed: [],
    diagnostics: [{ code, file: TABLES }],
  });
});

describe("a change to a table that has rows", () => {
  const KINDS = (values) => `export const kinds = pg.pgEnum("shop_kind", ${JSON.stringify(values)});`;
  /** By column: as it was, as it becomes, and a value that it holds. */
  const SAFE = {
    wider: ["pg.integer()", 'pg.bigint({ mode: "number" })', "7"],
    to_float: ["pg.integer()", "pg.doublePrecision()", "2147483647"],
    longer: ["pg.varchar({ length: 3 })", "pg.varchar({ length: 9 })", "abc"],
    unbounded: ["pg.varchar({ length: 3 })", "text()", "abc"],
    more_digits: [
      "pg.numeric({ precision: 4, scale: 2 })",
      "pg.numeric({ precision: 6, scale: 2 })",
      "12.34",
    ],
    list: ["pg.smallint().array()", "pg.integer().array()", "{1,2}"],
    from_enum: ["kinds()", "text()", "a"],
    optional: ["text().notNull()", "text()", "x"],
    with_default: [undefined, 'text().notNull().default("")'],
    counted: [undefined, "pg.serial()"],
    nullable: [undefined, "text()"],
  };
  const UNSAFE = {
    rounded: ["pg.doublePrecision()", "pg.integer()"],
    narrower: ['pg.bigint({ mode: "number" })', "pg.integer()"],
    // 0.1 would read back as 0.10000000149011612.
    longer_float: ["pg.real()", "pg.doublePrecision()"],
    big_to_float: ['pg.bigint({ mode: "number" })', "pg.doublePrecision()"],
    fewer_decimals: ["pg.numeric({ precision: 6, scale: 2 })", "pg.numeric({ precision: 9, scale: 1 })"],
    bounded: ["text()", "pg.varchar({ length: 9 })"],
    to_day: ["pg.timestamp()", "pg.date()"],
    to_seconds: ["pg.timestamp()", "pg.timestamp({ precision: 0 })"],
    zoned: ["pg.timestamp()", "pg.timestamp({ withTimezone: true })"],
    no_cast: ["text()", "pg.integer()"],
    to_list: ["text()", "text().array()"],
    now_required: ["text()", 'text().notNull().default("")'],
    now_generated: ["pg.integer()", 'pg.integer().generatedAlwaysAs("1")'],
    new_required: [undefined, "text().notNull()"],
    null_default: [undefined, "text().notNull().default(null)"],
    new_unique: [undefined, 'text().default("none (yet)")'],
  };
  const columnsOf = (cases, side) =>
    Object.entries(cases)
      .flatMap(([name, sides]) => (sides[side] ? `${name}: ${sides[side]}` : []))
      .join(", ");

  test("is written if it keeps every value", async () => {
    const first = smallProject(tables(KINDS(["a"]) + items(columnsOf(SAFE, 0))));
    await generateIn(first);
    const second = edited(first, KINDS(["a"]) + items(columnsOf(SAFE, 1)));
    expect(codesOf(await generateIn(second))).toEqual([]);

    const filled = Object.entries(SAFE).filter(([, [before]]) => before);
    const names = filled.map(([name]) => `"${name}"`);
    const values = filled.map(([, [, , value]]) => value);
    const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
    const driver = DATABASE_URL ? postgresDriver(DATABASE_URL) : await openEmbedded(SVC_DATA_DIR);
    await runIn(
      driver,
      first,
      `insert into shop_items (${names}) values (${values.map((value) => `'${value}'`)})`,
    );
    const after = await runIn(
      driver,
      second,
      `select ${names.map((name) => `${name}::text`)} from shop_items`,
    );
    expect(after).toEqual([values]);
    await driver.close();
  });

  test("is refused by name, with its remedy, if it would alter a value or could not run", async () => {
    const first = smallProject(tables(KINDS(["a", "b"]) + items(columnsOf(UNSAFE, 0))));
    await generateIn(first);
    const unique = "uniqueIndex().on(t.workspace_id, t.new_unique)";
    const second = edited(first, KINDS(["a"]) + items(columnsOf(UNSAFE, 1), unique));
    const { changed, diagnostics } = await generateIn(second);
    expect(changed).toEqual([]);
    expect(diagnostics.map(({ code, message }) => [code, /`(.*?)`/.exec(message)[1]]).sort()).toEqual(
      [...Object.keys(UNSAFE).map((name) => `shop_items.${name}`), "shop_kind"]
        .map((name) => ["migration-unsafe", name])
        .sort(),
    );
    expect(diagnostics.find(({ message }) => message.includes("new_required"))).toMatchObject({
      file: TABLES,
      remedy: expect.stringMatching(/^give it a default.*--allow-drop/),
    });
    expect(sqlFilesOf(await generateIn(second, { allowDrop: true }))).toHaveLength(1);
  });
});

describe("an edited migration", () => {
  const FILE = "handlers/migrations/0001_initial.sql";
  const RECORD = "handlers/migrations/checksums.json";
  const edit = (root) => appendFileSync(join(root, FILE), "select 1;\n");
  const commit = (root) => [git(root, "add", "handlers"), git(root, "commit", "--message=Change")];
  const check = async (root) => codesOf(await generateIn(root, { check: true }));

  async function generated() {
    const root = smallProject(tables(items("name: text()")));
    git(root, "init");
    await generateIn(root);
    return root;
  }

  test("is fine until its first commit, and fails from then on, whether or not the edit is committed", async () => {
    const root = await generated();
    edit(root);
    commit(root);
    expect(await check(root)).toEqual([]);
    edit(root);
    expect(await generateIn(root)).toMatchObject({
      changed: [],
      diagnostics: [{ code: "migration-edited", file: FILE }],
    });
    commit(root);
    const [{ code, remedy }] = (await generateIn(root, { check: true })).diagnostics;
    expect(code).toBe("migration-edited");

    writeFiles(root, { [RECORD]: JSON.stringify({ "0001_initial.sql": /[0-9a-f]{64}/.exec(remedy)[0] }) });
    expect(await check(root)).toEqual([]);
  });

  test("fails if it was written by hand and is removed after its commit, until its record is too", async () => {
    const root = await generated();
    const [file, recordWithout] = [
      "handlers/migrations/0002_fill.sql",
      readFileSync(join(root, RECORD), "utf8"),
    ];
    for (const isCommitted of [false, true]) {
      writeFiles(root, { [file]: "select 1;\n" });
      await generateIn(root);
      if (isCommitted) commit(root);
      rmSync(join(root, file));
      const { diagnostics } = await generateIn(root);
      expect(diagnostics).toMatchObject(isCommitted ? [{ code: "migration-missing", file }] : []);
    }
    rmSync(join(root, ".git"), { recursive: true });
    expect(await check(root)).toEqual(["migration-missing"]);
    writeFiles(root, { [RECORD]: recordWithout });
    expect(await check(root)).toEqual([]);
  });

  test("fails in a shallow clone too, where other line endings do not", async () => {
    const root = await generated();
    commit(root);
    writeFiles(root, { [FILE]: readFileSync(join(root, FILE), "utf8").replaceAll("\n", "\r\n") });
    expect(await check(root)).toEqual([]);
    edit(root);
    commit(root);
    const clone = scratchFolder();
    git(clone, "clone", "--depth=1", `file://${root}`, ".");
    rmSync(join(root, ".git"), { recursive: true });
    renameSync(join(clone, ".git"), join(root, ".git"));
    expect(await check(root)).toEqual(["migration-edited"]);
  });

  test("fails in a project that has no checksums yet", async () => {
    const root = await generated();
    rmSync(join(root, RECORD));
    commit(root);
    expect(await check(root)).toEqual([]);
    edit(root);
    expect(await check(root)).toEqual(["migration-edited"]);
  });
});
