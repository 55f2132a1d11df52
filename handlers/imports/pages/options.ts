import { type Content, checkboxes, html, input, select } from "svc/console";
import type { ImportLayout } from "../../../generated/types.ts";
import type { Choices } from "./choices.ts";

const ORDERS = [
  { value: "day", label: "Day first: 31/12/2026", read: "with the day first" },
  { value: "month", label: "Month first: 12/31/2026", read: "with the month first" },
];
const MARKS = [
  { value: ".", label: "Point: 1,234.50", read: "with a decimal point" },
  { value: ",", label: "Comma: 1.234,50", read: "with a decimal comma" },
];
const AUTOMATIC = { value: "", label: "Work it out from the file" };

export type OptionErrors = Partial<Record<"order" | "mark" | "currency" | "sheet", string>>;

function howRead(what: string, all: typeof ORDERS, used: string[]): string | undefined {
  const [first, second] = all.filter(({ value }) => used.includes(value)).map(({ read }) => read);
  if (second) return `Some ${what.toLowerCase()} are read ${first}, and others ${second}.`;
  return first && `${what} are read ${first}.`;
}

/** A sentence each on the order of dates and the decimal mark, where the file depends on them. */
export const conventionsOf = ({ date_orders, decimal_marks }: ImportLayout) => ({
  order: howRead("Dates", ORDERS, date_orders),
  mark: howRead("Numbers", MARKS, decimal_marks),
});

interface Options {
  choices: Choices;
  layout: ImportLayout;
  kinds: { value: string; label: string }[];
  takesCurrency: boolean;
  isRead: boolean;
  errors: OptionErrors;
}

export function optionFields({ choices, layout, kinds, takesCurrency, isRead, errors }: Options): Content {
  const used = conventionsOf(layout);
  const convention = (name: "order" | "mark", label: string, all: typeof ORDERS) =>
    select({
      name,
      label,
      choices: [AUTOMATIC, ...all],
      value: choices[name],
      hint: used[name] ?? (isRead ? "Nothing in this file depends on it." : undefined),
      error: errors[name],
    });
  const sheets = [...new Set([...layout.sheets, ...(choices.sheet === undefined ? [] : [choices.sheet])])];
  const fields = [
    convention("order", "Order of dates", ORDERS),
    convention("mark", "Decimal mark", MARKS),
    takesCurrency &&
      input({
        name: "currency",
        label: "Currency",
        hint: "For rows that name none: EUR, €…",
        value: choices.currency,
        error: errors.currency,
      }),
    (sheets.length > 1 || choices.sheet !== undefined) &&
      select({
        name: "sheet",
        label: "Sheet or list",
        choices: [{ value: "", label: "The one that fits best" }, ...sheets],
        value: choices.sheet,
        hint: layout.sheet === null ? undefined : `${layout.sheet} is read.`,
        error: errors.sheet,
      }),
    select({ name: "kind", label: "What it holds", choices: kinds, value: choices.kind }),
  ];
  const trust = {
    value: "yes",
    label: "Trust the file",
    hint: "Its IDs are believed, and its values replace edits made here.",
  };
  const checked = choices.overwrite ? ["yes"] : [];
  const overwrite = checkboxes({
    name: "overwrite",
    label: "Records that are here already",
    choices: [trust],
    checked,
  });
  return html`<div class="import-columns">${fields}${overwrite}</div>`;
}
