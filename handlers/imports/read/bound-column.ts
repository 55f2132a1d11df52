import { type Units, unitsOf } from "./amounts.ts";
import type { Binding } from "./columns.ts";
import { type Line, textOf } from "./source.ts";
import type { Table } from "./table.ts";
import { folded } from "./words.ts";

/** Each program numbers its rows from 1, so its name keeps their ids apart. A link's id takes that of its target. */
function idPrefixOf({ field, header }: Binding, { bindings }: Table): string {
  const name = folded(header);
  if (field.type === "id")
    return name === "recordid"
      ? "hubspot:"
      : /^(?:deal|organi[sz]ation|person|lead)id$/.test(name)
        ? "pipedrive:"
        : "";
  if (!field.name.endsWith("_source_id") || header === field.name) return "";
  if (/organi[sz]ationid$/.test(name)) return "pipedrive:";
  return bindings.some((own) => own.field.type === "id" && folded(own.header) === "recordid")
    ? "hubspot:"
    : "";
}

/** The column that says of what sort this one's value is, or -1. */
function labelColumnOf({ field, header }: Binding, { headers }: Table): number {
  if (!field.unlessLabelled) return -1;
  const stem = folded(header).replace(/(?:value|number)$/, "");
  const stems = [stem, folded(header), folded(header.replace(/\.\w+$/, ""))];
  const labels = stems.flatMap((one) => [`${one}type`, `${one}label`]);
  return headers.findIndex((other) => labels.includes(folded(other)));
}

export const isRuledOut = ({ field, label }: Column, { cells }: Line) =>
  label >= 0 && field.unlessLabelled?.test(textOf(cells[label])) === true;

/** A bound column, with all that is decided once for its cells. */
export interface Column extends Binding, Units {
  /** The index of the column that labels its values, or -1. */
  label: number;
  idPrefix: string;
  set: string | undefined;
}

export const columnOf = (binding: Binding, table: Table): Column => ({
  ...binding,
  idPrefix: idPrefixOf(binding, table),
  label: labelColumnOf(binding, table),
  set: binding.field.setOf?.(binding.header),
  ...unitsOf(binding, table),
  // Our own exports count in the minor unit, whatever a field is called.
  ...(table.isExact &&
    binding.header === binding.field.name && {
      counting: "minor" as const,
      isInMinorUnit: true,
      unit: undefined,
    }),
});
