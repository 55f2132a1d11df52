import { createRequire } from "node:module";
import type * as DrizzleKit from "drizzle-kit/api";
import { NIL as NO_ID } from "uuid";
import { keyOf, type SchemaSnapshot } from "./snapshot.ts";
import { stagesBetween } from "./stages.ts";

// Through `import`, this huge file would be scanned from end to end before it ran, which takes a second.
const { generateDrizzleJson, generateMigration }: typeof DrizzleKit = createRequire(import.meta.url)(
  "drizzle-kit/api",
);

export function describeTables(tables: Record<string, unknown>): SchemaSnapshot {
  // The random id would make every snapshot differ from the last.
  return JSON.parse(JSON.stringify({ ...generateDrizzleJson(tables), id: NO_ID, prevId: NO_ID }));
}

/** The `conversions` of rows run when the columns have their new form, and before anything new constrains them. */
export async function statementsBetween(
  before: SchemaSnapshot,
  after: SchemaSnapshot,
  conversions: string[],
): Promise<string[]> {
  const statements: string[] = [];
  let reached = before;
  for (const stage of stagesBetween(before, after)) {
    statements.push(...(await step(reached, stage)).map((statement) => withCast(statement, before)));
    reached = stage;
  }
  return [...statements, ...conversions, ...(await step(reached, after))];
}

/** drizzle-kit cuts a check or an index short at these, even inside quotes. Each is hidden as a noncharacter. */
const SEPARATORS = [";", "--", ",,"];
const FIRST_NONCHARACTER = 0xfdd0;

async function step(from: SchemaSnapshot, to: SchemaSnapshot): Promise<string[]> {
  const [old, next] = [from, to].map((schema) =>
    JSON.stringify(schema).replace(/;|--|,,/g, (found) =>
      String.fromCharCode(FIRST_NONCHARACTER + SEPARATORS.indexOf(found)),
    ),
  ) as [string, string];
  if (old === next) return [];
  const statements = await generateMigration(JSON.parse(old), JSON.parse(next));
  return statements.map((statement) =>
    statement
      .replace(/[\ufdd0-\ufdd2]/g, (found) => SEPARATORS[found.charCodeAt(0) - FIRST_NONCHARACTER] as string)
      .trim(),
  );
}

/** Within each of these, Postgres converts by itself. */
const FAMILIES = [
  /^(?:smallint|integer|bigint|numeric|real|double)/,
  /^(?:date|timestamp)/,
  /^json/,
  /\[\]$/,
];

/** Without a cast, Postgres refuses to turn text into a number or an id, even in an empty table. */
function withCast(statement: string, before: SchemaSnapshot): string {
  const [, table = "", name = "", to = ""] =
    /^ALTER TABLE "(\w+)" ALTER COLUMN "(\w+)" SET DATA TYPE (?!.* USING )(.+);$/.exec(statement) ?? [];
  const from = before.tables[keyOf(table)]?.columns[name]?.type;
  if (!from || FAMILIES.some((family) => family.test(from) && family.test(to))) return statement;
  const using = (sql: string) => `${statement.slice(0, -1)} USING ${sql};`;
  if (/^jsonb?$/.test(to)) return using(`to_${to}("${name}")`);
  const text = /^jsonb?$/.test(from) ? `("${name}" #>> '{}')` : `"${name}"::text`;
  // A cast to a bounded text would cut what is too long, where an assignment refuses it.
  if (/^(?:text|varchar|char)[^[]*$/.test(to)) return from.startsWith("json") ? using(text) : statement;
  return using(`${text}::${to}`);
}
