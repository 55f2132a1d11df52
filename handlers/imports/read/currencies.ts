const CODES = new Set(Intl.supportedValuesOf("currency"));

/** The currencies that may write a sign which several share. */
const SIGNS: Record<string, RegExp> = {
  "£": /P$/,
  $: /^(?!EUR|GBP|JPY|INR|CHF)/,
  "¥": /JPY|CNY/,
  kr: /DKK|ISK|NOK|SEK/,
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

/** From a code in any case, a sign that only one currency has, or a name with its code in brackets or after a dash. */
export function currencyOf(written: string | undefined): string | undefined {
  if (!written) return undefined;
  if (/^[A-Z]{3}$/.test(written)) return written;
  const text = written.normalize("NFKC").trim().replace(/\.$/, "");
  const code = /^[a-z]{3}$|(?<=\()[a-z]{3}(?=\)$)|(?<= - )[a-z]{3}$/i.exec(text)?.[0].toUpperCase();
  return (
    code ??
    ([text, text.toUpperCase()]
      .map((name) => Object.hasOwn(MEANINGS, name) && MEANINGS[name])
      .find(Boolean) as string | undefined)
  );
}

/** The sign or code in `Amount (EUR)`, `Amount in EUR` or `Amount €`, but not the remark in `Total (net)`. */
export function unitInHeader(header: string): string | undefined {
  const unit = /(?:^|[\s([_])([A-Z]{0,2}\p{Sc}|[A-Za-z]{3})[)\]]?$/u.exec(header)?.[1];
  if (!unit || /\p{Sc}/u.test(unit)) return unit;
  // Many words are also codes, such as ALL and TOP, so small letters count only in brackets or after an underscore.
  const code = /[)\]]$|_...$/.test(header) ? unit.toUpperCase() : unit;
  return CODES.has(code) ? code : undefined;
}

/** Whether an amount with this sign or code can be in the currency. */
export const fitsCurrency = (unit: string, currency: string) =>
  SIGNS[unit.replace(/^kr\.?$/i, "kr")]?.test(currency) ?? (currencyOf(unit) ?? currency) === currency;
