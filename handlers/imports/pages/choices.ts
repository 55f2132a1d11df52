// What a person has chosen on a preview, and how that travels in its form and its link.

import { ToolError } from "svc";
import type { Form } from "svc/console";
import { isRecord, listOf } from "svc/internal";
import { currencyOf, isCurrency } from "svc/internal/text";
import type { ImportOptions } from "../../../generated/types.ts";
import { type Locale, localeNamed, nameOfLocale } from "../read/conventions.ts";

export interface Choices extends Locale {
  /** As `kindNamed` takes it. */
  kind: string;
  /** Only the columns that were chosen, so the others still follow the file. */
  map: Record<string, string>;
  /** As it was typed, if it names no one currency. */
  currency?: string;
  sheet?: string;
  overwrite?: true;
}

const oneOf = <Value>(values: Value[], given: unknown) => values.find((value) => value === given);
const textIn = (given: unknown) => (typeof given === "string" && given.trim() !== "" ? given : undefined);

function checked(given: Partial<Record<keyof Choices, unknown>>): Choices {
  const entries = Object.entries(isRecord(given.map) ? given.map : {});
  return {
    kind: textIn(given.kind) ?? "",
    map: Object.fromEntries(entries.map(([column, field]) => [column, textIn(field) ?? ""])),
    order: oneOf<Locale["order"]>(["day", "month"], given.order),
    mark: oneOf<Locale["mark"]>([".", ","], given.mark),
    currency: textIn(given.currency),
    sheet: textIn(given.sheet),
    overwrite: given.overwrite ? true : undefined,
  };
}

export function parsedChoices(json: string): Choices {
  try {
    return checked(JSON.parse(json));
  } catch {
    throw new ToolError("INVALID_FIELD", "This link is damaged. Upload the file again.");
  }
}

/** What an import was started with. */
export function choicesOf(
  kind: string,
  { locale, currency, ...options }: Partial<ImportOptions> = {},
): Choices {
  const given = { ...options, kind, currency: currency?.toUpperCase() };
  try {
    return checked({ ...given, ...(locale !== undefined && localeNamed(locale)) });
  } catch {
    // An import that failed for its locale keeps its other choices.
    return checked(given);
  }
}

/** What the form's controls hold now. A map means nothing for another kind or sheet, and is then dropped. */
export function choicesIn(form: Form, shown: Choices): Choices {
  const columns: { key: string; field: string; isChanged: boolean; isMapped: boolean }[] = [];
  for (let at = 0; form.has(`column.${at}`); at++) {
    const [key, was, isMapped] = [
      form.text(`column.${at}`),
      form.text(`was.${at}`),
      form.has(`mapped.${at}`),
    ];
    const field = form.text(`field.${at}`);
    columns.push({ key, field, isMapped, isChanged: field !== was });
  }
  const changed = columns.filter(({ isChanged }) => isChanged);
  // A column that has a field already joins the map with one that is given the same, so that the clash is seen.
  const chosen = columns.filter(
    (one) =>
      one.isMapped || changed.some((other) => other === one || (one.field && other.field === one.field)),
  );
  const [kind, sheet, typed] = [form.text("kind"), textIn(form.text("sheet")), form.optional("currency")];
  const map =
    changed.length > 0 ? Object.fromEntries(chosen.map(({ key, field }) => [key, field])) : shown.map;
  const [currency, rival] = currenciesMeantBy(typed ?? "");
  return checked({
    kind,
    map: kind === shown.kind && sheet === shown.sheet ? map : {},
    order: form.text("order"),
    mark: form.text("mark"),
    currency: currency && !rival ? currency : typed,
    sheet,
    overwrite: form.has("overwrite"),
  });
}

/** The input of a preview and of an import alike. */
export function optionsFor({ map, currency, sheet, overwrite, ...locale }: Choices) {
  const code = isCurrency(currency ?? "") ? currency : undefined;
  return { map, locale: nameOfLocale(locale), currency: code, sheet, overwrite };
}

const BEST_KNOWN = ["USD", "CAD", "AUD", "JPY", "CNY"];

/** From a code, a name or a sign. Several currencies may share a sign. */
function currenciesMeantBy(typed: string): string[] {
  const named = currencyOf(typed);
  if (named && isCurrency(named)) return [named];
  const plain = (text = "") => text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  const signOf = (currency: string) =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" })
      .formatToParts(0)
      .find(({ type }) => type === "currency")?.value;
  const codes = typed === "" ? [] : new Set([...BEST_KNOWN, ...Intl.supportedValuesOf("currency")]);
  return [...codes].filter((code) => isCurrency(code) && plain(signOf(code)) === plain(typed));
}

export function currencyProblem({ currency }: Choices): string | undefined {
  if (currency === undefined || isCurrency(currency)) return undefined;
  const meant = currenciesMeantBy(currency).slice(0, 3);
  return meant.length > 0
    ? `Several currencies write ${currency}. Enter the code of yours, such as ${listOf(meant, "or")}.`
    : "No currency goes by that. Enter a code such as EUR, or a sign such as €.";
}
