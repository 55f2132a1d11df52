import { type Content, day, empty, facts, html, jsonBlock, panel, table, textBlock, time } from "svc/console";
import { isDate, isDateTime, isRecord, isUuid } from "svc/internal";

type Row = Record<string, unknown>;

const MOST_COLUMNS = 6;
const DEEPEST_FACTS = 3;
const NOTHING = html`<span class="muted">—</span>`;

/** An answer's `data`, drawn from its shape: lists of objects as tables, and objects as facts. `selected` has the columns that were asked for, by list. */
export function results(
  { receipt: _receipt, next_cursor: _cursor, ...data }: Row,
  selected = new Map<string, string[]>(),
  rowButton?: (row: Row) => Content,
): Content {
  const isBlock = (value: unknown) => isRecord(value) || (Array.isArray(value) && value.every(isRecord));
  const members = Object.entries(data);
  const plain = members.filter(([, value]) => !isBlock(value));
  return [
    plain.length > 0 && panel(undefined, shown(Object.fromEntries(plain), 0)),
    members
      .filter(([, value]) => isBlock(value))
      .map(([name, value]) =>
        Array.isArray(value)
          ? html`<section class="stack"><h2>${name}</h2>${rows(value, selected.get(name), rowButton)}</section>`
          : panel(name, shown(value, 0)),
      ),
  ];
}

export function receiptLine(data: Row): Content {
  const { id, risk, at } = data.receipt as Record<"id" | "risk" | "at", string>;
  return html`<p class="hint">Receipt <code>${id}</code> · ${risk} · ${time(at)}</p>
<details><summary class="muted">The answer as JSON</summary>${jsonBlock(data)}</details>`;
}

/**
 * The first members that a person can read at a glance. Rows that are not records, such as a summary's groups, show
 * every one, since a group may be known only by an id and its sums come last.
 */
function tellingMembers(list: Row[]): string[] {
  const areRecords = list.some((row) => "id" in row);
  const isTelling = (value: unknown) =>
    value !== undefined && typeof value !== "object" && !(areRecords && isUuid(value));
  const names = [...new Set(list.flatMap(Object.keys))].filter((name) =>
    list.some((row) => isTelling(row[name])),
  );
  return areRecords ? names.filter((name) => name !== "updated_at").slice(0, MOST_COLUMNS) : names;
}

/** Each row opens to show the members that have no column. */
function rows(list: Row[], names = tellingMembers(list), button?: (row: Row) => Content): Content {
  if (list.length === 0) return empty("None.");
  const columns = names.map((name) => ({
    label: name,
    isNumber: list.some((row) => typeof row[name] === "number"),
    cell: (row: Row) => shown(row[name], DEEPEST_FACTS),
  }));
  const whole = (row: Row) =>
    html`<details class="whole"><summary>All fields</summary>${shown(row, DEEPEST_FACTS - 1)}</details>`;
  return table(
    list,
    [...columns, { label: "", cell: whole }, ...(button ? [{ label: "", cell: button }] : [])],
    undefined,
  );
}

function shown(value: unknown, depth: number): Content {
  if (value === null || value === undefined) return NOTHING;
  if (typeof value === "string") {
    if (isDate(value)) return day(value);
    if (isDateTime(value) && value.endsWith("Z")) return time(value);
    if (value.includes("\n")) return textBlock(value);
    return isUuid(value) ? html`<code>${value}</code>` : value;
  }
  if (typeof value !== "object") return String(value);
  const members = Object.entries(value);
  if (members.length === 0) return NOTHING;
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join(", ");
  if (depth >= DEEPEST_FACTS) return jsonBlock(value);
  if (Array.isArray(value)) return depth <= 1 && value.every(isRecord) ? rows(value) : jsonBlock(value);
  return facts(Object.fromEntries(members.map(([name, member]) => [name, shown(member, depth + 1)])));
}
