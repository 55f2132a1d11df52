import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text, uniqueIndex } from "drizzle-orm/pg-core";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { describeTables, statementsBetween } from "../../../codegen/migrations/statements.ts";
import { tablesOf } from "../../../runtime/backup/tables.ts";
import { query } from "../../../runtime/storage/driver.ts";
import {
  searchColumns,
  searches,
  searchIndexes,
  sortColumn,
  uniqueKeyOf,
} from "../../../runtime/storage/folded-text.ts";
import { pagesOf } from "../../../runtime/storage/list.ts";
import { workspaceTable } from "../../../runtime/storage/workspace-table.ts";
import { embeddedSettings, openDatabase, sqlOver } from "../../support/database.ts";
import { scratchFolder } from "../../support/folders.ts";
import { createDatabase, onPostgres } from "../../support/postgres.ts";

const shops = workspaceTable(
  "shops",
  {
    name: text(),
    notes: text(),
    code: text(),
    _order: sortColumn("_order", "name"),
    ...searchColumns(["name", "notes"]),
  },
  (table) => [
    ...searchIndexes("shops_search"),
    uniqueIndex("shops_code").on(table.workspace_id, uniqueKeyOf("code")),
  ],
);
const list = pagesOf(shops, { filters: { search: searches(shops) } });

let database;
let sql;

/** In the C locale, Postgres's own `lower` knows only ASCII. */
async function settings() {
  if (!onPostgres) return { dataDir: embeddedSettings().SVC_DATA_DIR };
  const { url } = await createDatabase(inject("databasePrefix"), "template0 locale 'C'");
  return { databaseUrl: url };
}

beforeAll(async () => {
  const folder = scratchFolder();
  const statements = await statementsBetween(describeTables({}), describeTables({ shops }), []);
  writeFileSync(join(folder, "0001_shops.sql"), statements.join("\n"));
  database = await openDatabase(await settings(), [{ project: "shops", folder }]);
  sql = sqlOver(database.driver);
});
afterAll(() => database.close());

const INSERT =
  "insert into shops (name, notes, code) select name, notes, code from json_populate_recordset(null::shops, $1)";

function workspace() {
  const id = crypto.randomUUID();
  const run = (text, ...values) => database.transaction(id, (session) => session.run(query(text, ...values)));
  const reader = { session: database.reading(id) };
  return {
    id,
    run,
    add: (...rows) => run(INSERT, JSON.stringify(rows)),
    find: async (search) => (await list(reader, { search, limit: 2000 })).rows.map(({ name }) => name),
  };
}

/** What the SQL function gives for each of the texts. */
async function applied(name, texts) {
  const each = `select ${name}(value)::text as result from json_array_elements_text($1)`;
  return (await sql(each, JSON.stringify(texts))).map(({ result }) => result);
}

describe("a search", () => {
  test.each([
    ["cafe", "Café Élan"],
    ["CAFÉ ÉLAN", "cafe elan"],
    ["Cafe\u0301", "Café"],
    ["Café", "Cafe\u0301"],
    ["  muller\u00a0\n", "Müller"],
    ["O'Brien", "O’Brien"],
    ["OʼBrien", "O`Brien"],
    ["O´Brien", "O'Brien"],
    ["strasse", "Straße"],
    ["straße", "STRAẞE"],
    ["οδος", "ΟΔΟΣ"],
    ["ΟΔΌΣ", "Οδόστρωμα"],
    ["елка", "ЁЛКА"],
    ["isik", "IŞIK ışık"],
    ["istanbul", "İstanbul"],
    ["lodz aero", "Łódź Ærø"],
    ["nguyen duc", "Nguyễn Đức"],
    ["van der", "van\u00a0der Berg"],
    ['"a" - b', "“A” – B"],
    ["office abc", "Oﬃce ＡＢＣ"],
    ["cooperate", "co\u00adoperate"],
    ["محمد", "مُحَمَّد"],
    ["京", "東京"],
    ["ガス", "ｶﾞｽ"],
    ["한국".normalize("NFD"), "한국"],
    ["é", "E"],
    ["50%_\\", "50%_\\ off"],
  ])("for %j finds %j", async (search, name) => {
    const ours = workspace();
    await ours.add({ name: "Zzz" }, { name }, {});
    expect(await ours.find(search)).toEqual([name]);
  });

  test("has no wildcards, keeps other scripts' vowels, and stays within one field and one workspace", async () => {
    const [ours, theirs] = [workspace(), workspace()];
    await ours.add({ name: "Alpha", notes: "Beta" }, { name: null, notes: "Gamma" }, { name: "कुल" });
    await theirs.add({ name: "Delta" });
    expect([await ours.find("beta"), await ours.find("gamma")]).toEqual([["Alpha"], [null]]);
    for (const search of ["%", "a_pha", "alphabeta", "alpha beta", "alphaXbeta", "X", "कल", "delta"])
      expect(await ours.find(search), search).toEqual([]);
  });

  test("follows a change, and hides nothing from the rest of its transaction", async () => {
    const ours = workspace();
    await ours.add({ name: "Before" }, { name: "Other" });
    await database.transaction(ours.id, async (session) => {
      await session.run(query("update shops set name = 'After' where name = 'Before'"));
      expect((await list({ session }, { search: "before" })).rows).toEqual([]);
      expect((await list({ session }, { search: "after" })).rows).toMatchObject([{ name: "After" }]);
      expect((await session.run(query("select 1 from shops"))).rows).toHaveLength(2);
    });
  });

  test("finds a word anywhere in a text of any length", async () => {
    const ours = workspace();
    const sizes = [2030, 2040, 2041, 2042, 3000, 1_000_000];
    await ours.add(...sizes.map((size) => ({ name: "N", notes: `${"é".repeat(size)}Needle` })));
    expect(await ours.find("eneedle")).toHaveLength(sizes.length);
    expect(await ours.find("needles")).toEqual([]);
  });

  test("reads few rows for a rare word and for a common one, and misses none of many late ones", async () => {
    const ours = workspace();
    const named = (count, name) => Array.from({ length: count }, (_, i) => ({ name: `${name} ${i}` }));
    await ours.add(...named(2000, "Early"), ...named(1100, "Late"), { name: "Zoë" });
    const READ = query(
      "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'shops'",
    );
    const rowsRead = (search) =>
      database.transaction(ours.id, async (session) => {
        const count = async () => Number((await session.run(READ)).rows[0][0]);
        const before = await count();
        expect((await list({ session }, { search, limit: 1 })).rows).toHaveLength(1);
        return (await count()) - before;
      });
    await sql("analyze shops");
    expect(await rowsRead("zoe")).toBeLessThan(520);
    expect(await rowsRead("early")).toBeLessThan(20);
    expect(await ours.find("late")).toHaveLength(1100);
    expect(await ours.find("late 1")).toHaveLength(211);
  });

  test("leaves its table open to a backup", async () => {
    const connection = await database.driver.connect();
    const tables = await tablesOf(connection).finally(connection.release);
    expect(tables.find(({ name }) => name === "shops").visible).toBe(onPostgres ? "one workspace" : "all");
  });
});

describe("folding", () => {
  // Postgres 15 knows Unicode 14, in which these letters do not decompose yet.
  const isNew = (letter) => /[\ua7f1\u{1e030}-\u{1e06d}]/u.test(letter);
  const cased = Array.from({ length: 0x1f000 }, (_, code) => String.fromCodePoint(code)).filter(
    (letter) => /\p{Changes_When_Casemapped}/u.test(letter) && !isNew(letter),
  );

  test("makes every letter equal to its capital and its small form", async () => {
    const simple = (change) =>
      cased.map((letter) => ([...change(letter)].length === 1 ? change(letter) : letter));
    const [capitals, smalls] = [simple((one) => one.toUpperCase()), simple((one) => one.toLowerCase())];
    const differing = async (name, others) => {
      const [ours, theirs] = [await applied(name, cased), await applied(name, others)];
      return cased.filter((_, index) => ours[index] !== theirs[index]);
    };
    expect(await differing("svc_fold", smalls)).toEqual([]);
    expect(await differing("svc_unique_key", smalls)).toEqual([]);
    // The iota that is written under a letter is an accent, and the Turkish ı is not an i.
    expect(await differing("svc_fold", capitals)).toEqual(["\u0345"]);
    expect(await differing("svc_unique_key", capitals)).toEqual(["ı"]);
  });

  test("keeps a part of a text a part of it", async () => {
    const unit = fc.oneof(
      fc.constantFrom(...cased),
      fc.constantFrom(..."aZ `´’\u0301\u0323\u3099\u093c\u094d\u0e38\u0e48かが한\u1112\u1161ﷺ😀"),
      fc.integer({ min: 1, max: 0xd7ff }).map(String.fromCodePoint),
    );
    const parts = fc.sample(fc.string({ unit, maxLength: 4 }), { numRuns: 3000, seed: 1 });
    const joined = (texts) => texts.map((text, index) => text + texts.at(index - 1));
    expect(await applied("svc_fold", joined(parts))).toEqual(joined(await applied("svc_fold", parts)));
  });

  test("takes a long run of accents in its stride", async () => {
    const accents = `a${"\u0301".repeat(150_000)}${"\u0323".repeat(150_000)}`;
    expect(await applied("svc_fold", [accents])).toEqual(["a"]);
    expect((await applied("svc_unique_key", [accents]))[0]).toMatch(/^\\x\w{64}$/);
  });

  test("works with the empty search path that pg_restore sets", async () => {
    await database.transaction(crypto.randomUUID(), async (session) => {
      await session.run(query("set local search_path = ''"));
      const insert = "insert into public.shops (name, code) values ('Ёж', 'Ёж') returning _search, _order";
      expect([...(await session.run(query(insert))).rows]).toEqual([["ежX", "еж"]]);
    });
  });
});

test("text is ordered without its case, accents and leading spaces, whatever its length", async () => {
  const ours = workspace();
  const names = ["a b", "ab", " Adam", "Ärger", "b".repeat(9000), "Élan", "emu", "Zoë", "Ωμέγα", null];
  await ours.add(...names.toReversed().map((name) => ({ name })));
  const { rows } = await ours.run("select name, octet_length(_order) from shops order by _order");
  expect(rows.map(([name]) => name)).toEqual(names);
  expect([Number(rows[4][1]), rows.at(-1)[1]]).toEqual([100, null]);
});

describe("a unique key", () => {
  const long = Array.from({ length: 500 }, () => crypto.randomUUID()).join();

  test.each([
    ["INV-1", "inv-1"],
    ["INV-1", "\tINV-1 "],
    ["INV-1", "\u00a0inv-1\u3000"],
    ["СЧЁТ-1", "счёт-1"],
    ["ΟΔΟΣ", "οδος"],
    ["İzmir", "izmir"],
    ["Café", "CAFE\u0301"],
    ["Việt", "Viê\u0323t"],
    [`${long}é`, `${long.toUpperCase()}E\u0301 `],
  ])("refuses a second spelling, case %#", async (first, second) => {
    const ours = workspace();
    await ours.add({ code: first });
    await expect(ours.add({ code: second })).rejects.toMatchObject({ constraint: "shops_code" });
  });

  test("tells apart accents, inner spaces and the ends of long texts, and ignores nulls", async () => {
    const codes = [
      "cafe",
      "café",
      "cafè",
      "ca fe",
      "x2",
      "x²",
      "sıra",
      "sira",
      `${long}a`,
      `${long}b`,
      null,
      null,
    ];
    const ours = workspace();
    await ours.add(...codes.map((code) => ({ code })));
    expect((await ours.run("select 1 from shops")).rows).toHaveLength(codes.length);
  });
});
