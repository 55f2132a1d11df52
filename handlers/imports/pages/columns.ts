import { type Content, empty, hidden, html, select } from "svc/console";
import { listOf, quoted } from "svc/internal";
import type { ImportField, ImportLayout } from "../../../generated/types.ts";
import type { Choices } from "./choices.ts";
import type { Labels } from "./labels.ts";

type Column = ImportLayout["columns"][number] & {
  field: string;
  /** The other columns that were chosen for its field. */
  rivals: string[];
};

const SOURCE_ID = /^_?source_id$/;

/** Each column with the field that its menu shows. */
export function columnsAsChosen({ columns }: ImportLayout, { map }: Choices): Column[] {
  const chosen = new Map(Object.entries(map));
  return columns.map((column) => {
    const { key, fields } = column;
    const wanted = chosen.get(key);
    const rivals = columns.filter((other) => wanted && other !== column && chosen.get(other.key) === wanted);
    const read = (column.is_mapped ? undefined : fields.find((name) => !SOURCE_ID.test(name))) ?? fields[0];
    // Of two columns on one field only the first is read as that, so the map has to say what the second is.
    const field = (rivals.length > 0 ? wanted : read) ?? "";
    return {
      ...column,
      field,
      is_mapped: column.is_mapped || rivals.length > 0,
      rivals: rivals.map(({ name }) => name),
    };
  });
}

/** A menu for each column, under its header and above its first values. */
export function columnMenus(columns: Column[], fields: ImportField[], labels: Labels): Content {
  if (columns.length === 0) return empty("No columns were found.");
  const offered = fields
    .map(({ name, is_required }) => ({
      value: name,
      label: `${labels.of(name)}${is_required ? " (needed)" : ""}`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const menus = columns.map((column, at) => {
    const { name, key, field, detail, examples, rivals } = column;
    const own = [...new Set([field, detail])].flatMap((value) =>
      value && !fields.some((one) => one.name === value)
        ? { value, label: `Extra detail: ${labels.of(value)}` }
        : [],
    );
    const menu = select({
      name: `field.${at}`,
      label: name,
      choices: [{ value: "", label: "Leave out" }, ...own, ...offered],
      value: field,
      hint: [examples.join(" · ") || "Empty", remarkOn(column, columns, labels)],
      error:
        rivals.length > 0 &&
        `${labels.of(field)} is also chosen for ${listOf(rivals.map(quoted), "and")}. A field takes one column.`,
    });
    return [
      hidden(`column.${at}`, key),
      hidden(`was.${at}`, field),
      column.is_mapped && hidden(`mapped.${at}`, "yes"),
      menu,
    ];
  });
  return html`<div class="import-columns">${menus}</div>`;
}

/** The reader may use a column twice, or take a field from the first of several columns that has a value. */
function remarkOn(column: Column, all: Column[], labels: Labels): Content {
  const { field, fields, rivals } = column;
  if (rivals.length > 0) return undefined;
  const also = fields.filter((name) => name !== field).map((name) => `Also read as ${labels.of(name)}.`);
  const others = all.filter((other) => field && other !== column && other.field === field);
  const names = listOf(
    others.map(({ name }) => quoted(name)),
    "and",
  );
  const remarks = others.length > 0 ? [...also, `Shared with ${names}: each row takes one value.`] : also;
  return remarks.length > 0 && html`<br><em>${remarks.join(" ")}</em>`;
}
