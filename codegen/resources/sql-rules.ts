import { didYouMean, type Location, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import { type Token, tokensOf } from "../sql.ts";
import type { Field } from "./field.ts";

// This is no parser. It reports only what Postgres is sure to refuse or misread, and leaves the rest to the migration.

type Use = "default" | "computed" | "index" | "index part" | "condition";

interface Problem {
  token?: Token;
  message: string;
  remedy: string;
}

const words = (text: string) => new Set(text.split(/\s+/));

const STANDARD_COLUMNS = ["workspace_id", "id", "created_at", "updated_at"];
const DERIVED_COLUMN = /^_(?:search|\w+_order)$/;
/** A value comes after each of these. */
const LEADING = words("and or not case when then else between like ilike");
const CHANGING = words(`now random gen_random_uuid clock_timestamp current_date current_time current_timestamp
  localtime localtimestamp`);
/** What may stand where a value is expected, without being a column. */
const KEYWORDS =
  words(`not null true false unknown case when array between in like ilike similar distinct symmetric
  asymmetric both leading trailing normalized nfc nfd nfkc nfkd json document variadic time timestamp double
  current_date current_time current_timestamp localtime localtimestamp current_user session_user current_role
  current_schema current_catalog user from`);
/** Those of Postgres's reserved words that a field is likely to have as its name. */
const RESERVED = words(
  "check column default desc end from group limit offset order primary references table to user window",
);

/** Checks each piece of SQL in a resource's file against its stored `fields`. */
export function checkSql(resource: Entry, fields: Field[], report: Report): void {
  const indexes = resource.at("indexes").members;
  const pieces: Record<Use, Entry[]> = {
    default: fields.map(({ entry }) => entry.at("default_sql")),
    computed: fields.map(({ entry }) => entry.at("computed")),
    index: [...resource.at("unique").items, ...indexes].map((index) => index.at("where")),
    // A single word there is a field's name.
    "index part": indexes
      .flatMap((index) => index.at("on").items)
      .filter(({ value }) => /\W/.test(String(value))),
    condition: [
      ...resource.at("checks").members.map((check) => check.at("sql")),
      ...resource.at("filters").members.flatMap((filter) => filter.at("cases").members),
    ],
  };
  for (const [use, entries] of Object.entries(pieces) as [Use, Entry[]][]) {
    for (const entry of entries.filter(({ value }) => typeof value === "string")) {
      const tokens = tokensOf(entry.value as string);
      const malformed = problemWithForm(tokens, use);
      for (const { token, message, remedy } of malformed
        ? [malformed]
        : problemsWithNames(tokens, use, fields))
        report.add("invalid-sql", placeOf(token, entry), message, remedy);
    }
  }
}

function problemWithForm(tokens: Token[], use: Use): Problem | undefined {
  const open: Token[] = [];
  for (const token of tokens.filter(({ kind }) => kind === "symbol")) {
    const { text } = token;
    if (text === "'" || text === '"')
      return { token, message: "This quote is never closed.", remedy: "close it" };
    if (text === ";" || text === "--")
      return {
        token,
        message: `\`${text}\` would cut off the statement around this SQL.`,
        remedy: "remove it",
      };
    if (text === "(") open.push(token);
    else if (text === ")" && !open.pop())
      return { token, message: "This bracket closes nothing.", remedy: "remove it" };
    else if (use === "index part" && open.length === 0 && text !== ")" && text !== "." && text !== ",")
      return {
        token,
        message: "An index takes such an expression only in brackets.",
        remedy: "put all of it in brackets",
      };
  }
  return open[0] && { message: "A bracket is never closed.", remedy: "close it" };
}

function problemsWithNames(tokens: Token[], use: Use, fields: Field[]): Problem[] {
  // A subquery brings the columns of other tables.
  if (tokens.some(({ kind, name }) => kind === "word" && name === "select")) return [];
  return tokens.flatMap((token, at): Problem | [] => {
    const [{ name, kind }, next] = [token, tokens[at + 1]];
    if (name === undefined || !isWhereValueStands(tokens, at)) return [];
    const isCall = next?.text === "(";
    const isStored = use !== "default" && use !== "condition";
    if (kind === "word" && isStored && CHANGING.has(name) && (isCall || KEYWORDS.has(name))) {
      const message = `\`${token.text}\` changes over time, so its result cannot be stored.`;
      return { token, message, remedy: "use it in a filter's `cases`, or in a custom handler" };
    }
    if (isCall || next?.kind === "string" || next?.text === "." || next?.text === "=>") return [];
    const problem = problemWithColumn(token, name, use, fields);
    return problem ? { token, ...problem } : [];
  });
}

function isWhereValueStands(tokens: Token[], at: number): boolean {
  const previous = tokens[at - 1];
  if (!previous) return true;
  if (previous.kind === "word") return LEADING.has(previous.name as string);
  const isUnitOfTime = previous.text === "(" && tokens[at - 2]?.name === "extract";
  return previous.kind === "symbol" && ![")", "]", ".", "::"].includes(previous.text) && !isUnitOfTime;
}

function problemWithColumn(
  { kind, text }: Token,
  name: string,
  use: Use,
  fields: Field[],
): Problem | undefined {
  const columns = [...STANDARD_COLUMNS, ...fields.map(({ column }) => column)];
  const isColumn = columns.includes(name);
  if (kind === "word" && isColumn && RESERVED.has(name))
    return { message: `\`${text}\` is a keyword in SQL.`, remedy: `write \`"${name}"\`` };
  if ((kind === "word" && KEYWORDS.has(name)) || DERIVED_COLUMN.test(name)) return undefined;
  const asText = `put text in single quotes, as in '${kind === "word" ? text : name}'`;
  if (use === "default")
    return { message: "A default cannot read a column.", remedy: isColumn ? "use `computed`" : asText };
  if (use === "computed" && fields.some(({ column, computed }) => column === name && computed))
    return {
      message: `\`${name}\` is computed too, and Postgres cannot read it here.`,
      remedy: "repeat its SQL",
    };
  if (isColumn) return undefined;
  const meant = fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
  return {
    message: `There is no column \`${kind === "word" ? text : name}\`.`,
    remedy: meant
      ? `SQL takes the column's name, \`${meant.column}\``
      : didYouMean(name, columns, `name a column, or ${asText}`),
  };
}

/** The token itself, if the SQL is on one line and has it only once. */
function placeOf(token: Token | undefined, { location }: Entry): Location {
  const { excerpt, column } = location;
  if (!token || !excerpt) return location;
  const [start = "", ...rest] = excerpt.text.slice(column - 1, column - 1 + excerpt.length).split(token.text);
  if (rest.length !== 1) return location;
  return { ...location, column: column + start.length, excerpt: { ...excerpt, length: token.text.length } };
}
