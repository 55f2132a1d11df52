import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { isUuid } from "../contract/formats.ts";
import { ToolError } from "../errors/tool-error.ts";
import { type IndexPath, pathOf, rangeOfValue } from "./index-paths.ts";
import { unseen } from "./planner-hints.ts";

export interface Condition {
  /** Tells apart the conditions of one filter whose SQL differs. Each is prepared once. */
  variant?: string;
  /** What the placeholder stands for. */
  value?: unknown;
  where(placeholder: SQLWrapper): SQL | undefined;
  /** The column that it compares with `<` or `>`. A list joins all such bounds on a column into one range of its index. */
  rangeOf?: AnyPgColumn;
  /** The column that it holds to one value. Several such conditions may share an index. */
  pins?: AnyPgColumn;
  /** The indexes that lead to the rows that it keeps. */
  paths?(placeholder: SQLWrapper): IndexPath[];
}

/** Turns an input field's value into a condition. */
export type Filter<Value = never> = (value: Value) => Condition;

const NOTHING: Condition = { variant: "nothing", where: () => sql`false` };

const fitsColumn = (column: AnyPgColumn, value: unknown) => column.getSQLType() !== "uuid" || isUuid(value);

/** What these filters make of an input, with its values bound. Undefined if it gives none of them. */
export function conditionOf(
  filters: Record<string, Filter>,
  input: Record<string, unknown>,
): SQL | undefined {
  const given = Object.entries(filters).filter(([name]) => input[name] !== undefined);
  const conditions = given.map(([name, filter]) => filter(input[name] as never));
  return and(...conditions.map(({ where, value }) => sql`(${where(sql.param(value)) ?? sql`true`})`));
}

/** Any condition on the value, given as a placeholder. */
export function matching<Value>(where: (value: SQLWrapper) => SQL | undefined): Filter<Value> {
  return (value) => ({ value, where });
}

/** Compares a column with the value. On a uuid column, text that is no uuid matches nothing. */
export function compares(
  column: AnyPgColumn,
  operator: "=" | "<" | "<=" | ">" | ">=",
): Filter<string | number | boolean> {
  const where = (placeholder: SQLWrapper) =>
    sql`${column} ${sql.raw(operator)} ${unseen(column, placeholder)}`;
  const paths = (placeholder: SQLWrapper) => pathOf(rangeOfValue(column, placeholder));
  const index = operator === "=" ? { paths, pins: column } : { rangeOf: column };
  return (value) => (fitsColumn(column, value) ? { value, where, ...index } : NOTHING);
}

export function equals(column: AnyPgColumn): Filter<string | number | boolean> {
  return compares(column, "=");
}

/** Gives a filter these paths. Their SQL is prepared once for each `variant`, so it must be the same for all of a variant's values. */
export function along<Value>(
  filter: Filter<Value>,
  paths: (placeholder: SQLWrapper, value: Value) => IndexPath[],
): Filter<Value> {
  return (value) => {
    const condition = filter(value);
    return condition === NOTHING
      ? condition
      : { ...condition, paths: (placeholder) => paths(placeholder, value) };
  };
}

/** Postgres's search for a substring can take the product of the two lengths. */
const LONGEST_SEARCH = 512;

/** As `matching`, for text that is looked for inside other text. */
export function searching(where: (text: SQLWrapper) => SQL | undefined): Filter<string> {
  return (value) => {
    if (value.length <= LONGEST_SEARCH) return { value, where };
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `A search is at most ${LONGEST_SEARCH} characters. Search for a part of the text.`,
    );
  };
}

/** Any of the expressions holds the text, in any letter case. No character of the text is a wildcard. */
export function contains(...expressions: SQLWrapper[]): Filter<string> {
  return searching((text) =>
    or(...expressions.map((haystack) => sql`strpos(lower(${haystack}), lower(${text})) > 0`)),
  );
}

/** A fixed condition for each named value; `undefined` matches every row. Other values go to `otherwise`. */
export function choice(
  conditions: Record<string, SQL | undefined>,
  otherwise?: Filter<string>,
): Filter<string | boolean> {
  return (value) => {
    const name = String(value);
    if (Object.hasOwn(conditions, name)) return { variant: `=${name}`, where: () => conditions[name] };
    return otherwise?.(name) ?? NOTHING;
  };
}
