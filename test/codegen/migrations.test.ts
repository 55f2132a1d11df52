import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { query } from "../../runtime/storage/driver.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { migrate } from "../../runtime/storage/migrate.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { generateIn, smallProject } from "../support/catalogs.ts";
import { emptyDatabaseSettings } from "../support/database.ts";
import { copyOf, writeFiles } from "../support/folders.ts";

const TABLES = "handlers/shop/tables.ts";
const tables = (source) => ({
  [TABLES]: `import { references, workspaceTable } from "svc";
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

test("each change to the tables yields a migration that applies, and none drops data unasked", async () => {
  const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
  const driver = DATABASE_URL ? postgresDriver(DATABASE_URL) : await openEmbedded(SVC_DATA_DIR);
  const runAfterMigrating = async (root, text) => {
    const database = await migrate(driver, [{ project: "shop", folder: join(root, "handlers/migrations") }]);
    return [
      ...(await database.transaction("0198a3c4-7b2e-7c1d-9f60-000000000001", (t) => t.run(query(text)))).rows,
    ];
  };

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
