import { isRecord, storableText } from "svc/internal/text";
import { cellOf, flatten, recordOf } from "./json-cells.ts";
import { type JsonObject, objectOf, type Piece } from "./json-objects.ts";
import { holderIn, type Sought } from "./json-wrappers.ts";
import { type Cell, type Line, unreadable } from "./source.ts";

const MOST_NAMES = 1000;
/** A member with more parts than this, such as one whose keys are ids, stays one column. */
const MOST_PARTS = 100;
/** Odoo writes `false` for an empty value. Under these names it cannot be an answer. */
const NEVER_YES_OR_NO =
  /^(?:(?:\w+_)?(?:name|date|id|ref)|date_\w+|email(?:_from)?|phone|mobile|street2?|city|zip|website|function|vat)$/;
const LINE_ITEMS = /^(?:invoice_?)?(?:lines?|line_?items|items|positions)$/i;

/** The members of a record. Those of a holder such as `properties` go by their own names. */
function membersOf(record: JsonObject, holder: string | undefined): [string, unknown][] {
  if (holder === undefined || !isRecord(record[holder])) return Object.entries(record);
  const inner = record[holder] as JsonObject;
  const outer = Object.entries(record).filter(([key]) => key !== holder);
  const isShadowed = (key: string) => Object.hasOwn(inner, key) && inner[key] !== record[key];
  return [
    ...outer.map(([key, value]): [string, unknown] => [
      key !== "id" && isShadowed(key) ? `_outer.${key}` : key,
      value,
    ]),
    ...Object.entries(inner).map(([key, value]): [string, unknown] => [
      key === "id" && "id" in record && isShadowed(key) ? `${holder}.id` : key,
      value,
    ]),
  ];
}

/** An invoice that states no amount of its own becomes a row for each of its line items. */
function rowsOf(members: [string, unknown][]): [string, unknown][][] {
  const list = members.find(
    ([key, value]) => LINE_ITEMS.test(key) && Array.isArray(value) && value.length > 0,
  );
  const hasAmount =
    list &&
    members.some(([key]) => /(?<!sub_?|tax_?|discount_?)total(?!_?(?:tax|disc))|^amount$|gross/i.test(key));
  if (!list || hasAmount) return [members];
  return (list[1] as unknown[]).map((item) => [
    ...members.filter((member) => member !== list),
    ["line", item],
  ]);
}

/** The columns are every name that any record has. */
export function tableOf(pieces: () => Iterable<Piece[]>, sought: Sought, hasLineItems: boolean) {
  // Records with the same keys as the one before have the same holder.
  let known: { keys: string; holder: string | undefined } | undefined;
  function rowsIn(record: JsonObject): [string, unknown][][] {
    const keys = Object.keys(record).join();
    if (keys !== known?.keys) known = { keys, holder: holderIn(record, sought) };
    const members = membersOf(record, known.holder);
    return hasLineItems ? rowsOf(members) : [members];
  }
  const parts = new Map<string, Set<string>>();
  const unsplit = new Set<string>();
  /** The columns that hold something other than yes or no. */
  const valued = new Set<string>();
  function eachColumn(key: string, value: unknown, take: (name: string, value: unknown) => void): void {
    if (unsplit.has(key)) take(key, value);
    else flatten(key, value, take, sought.isWhole);
  }

  let count = 0;
  for (const some of pieces())
    for (const { text } of some) {
      count++;
      for (const [key, value] of rowsIn(objectOf(text) ?? {}).flat()) {
        const names = parts.get(key) ?? (parts.set(key, new Set()).get(key) as Set<string>);
        eachColumn(key, value, (name, part) => {
          names.add(name);
          if (typeof part !== "boolean" && part !== null) valued.add(name);
        });
        if (names.size <= MOST_PARTS) continue;
        parts.set(key, new Set([key]));
        unsplit.add(key);
      }
      if (parts.size > MOST_NAMES) throw unreadable(`Its objects have over ${MOST_NAMES} different names.`);
    }
  // A member that is null in one record and an object in another needs no column of its own.
  for (const [key, names] of parts) if (names.size > 1 && !valued.has(key)) names.delete(key);
  const names = [...new Set([...parts.values()].flatMap((some) => [...some]))];
  const indexes = new Map(names.map((name, at) => [name, at]));
  const isFalseBlank = names.map(
    (name) => !sought.isWhole(name) && (valued.has(name) || NEVER_YES_OR_NO.test(name)),
  );

  function cellsOf(members: [string, unknown][]): Cell[] {
    const cells = new Array<Cell>(names.length).fill("");
    const take = (name: string, value: unknown) => {
      const at = indexes.get(name);
      if (at !== undefined && !(value === false && isFalseBlank[at])) cells[at] ||= cellOf(value);
    };
    for (const [key, value] of members) eachColumn(key, value, take);
    return cells;
  }

  function* lines(): Iterable<Line[]> {
    // Records that share a line are counted, so that each has a number of its own.
    let last = 0;
    const next = (line: number) => {
      last = Math.max(last + 1, line);
      return last;
    };
    for (const some of pieces())
      yield some.flatMap(({ number, text }): Line[] => {
        const record = recordOf(text);
        if (!record) return [{ number: next(number), cells: [], fault: faultIn(text) }];
        return rowsIn(record).map((members) => ({ number: next(number), cells: cellsOf(members) }));
      });
  }
  return { names, lines, count };
}

export function faultIn(text: string): string {
  try {
    JSON.parse(text);
    return "It is not a JSON object.";
  } catch (error) {
    return `It cannot be read as JSON: ${storableText((error as Error).message).replace(/\s+/g, " ")}.`;
  }
}
