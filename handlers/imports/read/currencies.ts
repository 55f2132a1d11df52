import { quoted } from "svc/workers";
import { RowProblem } from "../tally.ts";

/** The currencies that may write a sign which several share. */
const SIGNS: Record<string, RegExp> = {
  "£": /P$/,
  $: /^(?!EUR|GBP|JPY|INR|CHF)/,
  "¥": /JPY|CNY/,
};
const MEANINGS: Record<string, string> = {
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
  "₩": "KRW",
  円: "JPY",
  zł: "PLN",
  Kč: "CZK",
  US$: "USD",
  CA$: "CAD",
  A$: "AUD",
  AU$: "AUD",
  NZ$: "NZD",
  HK$: "HKD",
  R$: "BRL",
  EURO: "EUR",
  "US DOLLAR": "USD",
};

/** From a code in any case, a sign that only one currency has, or a name with its code in brackets. */
export function currencyOf(written: string | undefined): string | undefined {
  if (!written) return undefined;
  if (/^[A-Z]{3}$/.test(written)) return written;
  const text = written.normalize("NFKC").trim().replace(/\.$/, "");
  const code = /^[a-z]{3}$|(?<=\()[a-z]{3}(?=\)$)/i.exec(text)?.[0].toUpperCase();
  return (
    code ??
    ([text, text.toUpperCase()]
      .map((name) => Object.hasOwn(MEANINGS, name) && MEANINGS[name])
      .find(Boolean) as string | undefined)
  );
}

/** From `Amount (EUR)`, but not from `Total (net)`. */
export function currencyInHeader(header: string): string | undefined {
  const currency = currencyOf(/[([]([^()[\]]+)[)\]]\s*$/.exec(header)?.[1]);
  return currency && Intl.supportedValuesOf("currency").includes(currency) ? currency : undefined;
}

export function checkUnit(field: string, unit: string | undefined, currency: string | undefined): void {
  if (unit === undefined || currency === undefined) return;
  if (SIGNS[unit]?.test(currency) ?? (currencyOf(unit) ?? currency) === currency) return;
  throw new RowProblem(field, `It is marked ${quoted(unit)}, but the row's currency is ${currency}.`);
}
