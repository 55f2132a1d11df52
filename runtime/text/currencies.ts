const CODES = new Set(Intl.supportedValuesOf("currency"));

/** A pattern for the signs that are written in letters. */
export const LETTER_SIGN = String.raw`(?:[Kk]r|Fr|Rs|лв)\.?|zł|Kč|円`;
const SIGN_IN_BRACKETS = new RegExp(String.raw`[([](${LETTER_SIGN})[)\]]$`, "u");

/** The currencies that may write a sign which several share. */
const SIGNS: Record<string, RegExp> = {
  "£": /P$/,
  $: /^(?!EUR|GBP|JPY|INR|CHF)/,
  "¥": /JPY|CNY/,
  kr: /DKK|ISK|NOK|SEK/,
  rs: /INR|LKR|MUR|NPR|PKR|SCR/,
};
const MEANINGS: Record<string, string> = {
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
  "₩": "KRW",
  円: "JPY",
  zł: "PLN",
  Kč: "CZK",
  лв: "BGN",
  US$: "USD",
  CA$: "CAD",
  A$: "AUD",
  AU$: "AUD",
  NZ$: "NZD",
  HK$: "HKD",
  R$: "BRL",
};

let names: Map<string, string> | undefined;

/** From an English name such as `US Dollars`. */
function currencyNamed(name: string): string | undefined {
  if (!names) {
    const english = new Intl.DisplayNames("en", { type: "currency" });
    names = new Map(Array.from(CODES, (code) => [english.of(code)?.toUpperCase() ?? code, code]));
  }
  return names.get(name) ?? names.get(name.replace(/S$/, ""));
}

/** From a code in any case, a sign that only one currency has, or a name, with or without its code after it. */
export function currencyOf(written: string | undefined): string | undefined {
  if (!written) return undefined;
  if (/^[A-Z]{3}$/.test(written)) return written;
  const text = written.normalize("NFKC").trim().replace(/\.$/, "");
  const code = /^[a-z]{3}$|(?<=\()[a-z]{3}(?=\)$)|(?<= - )[a-z]{3}$/i.exec(text)?.[0].toUpperCase();
  const sign = [text, text.toUpperCase()].find((name) => Object.hasOwn(MEANINGS, name));
  return code ?? (sign ? MEANINGS[sign] : currencyNamed(text.toUpperCase()));
}

/** The sign or code in `Amount (EUR)`, `Amount in EUR` or `Amount €`, but not the remark in `Total (net)`. */
export function unitInHeader(header: string): string | undefined {
  const unit = /(?:^|[\s([_])([A-Z]{0,2}\p{Sc}|[A-Za-z]{3})[)\]]?$/u.exec(header)?.[1];
  if (!unit || /\p{Sc}/u.test(unit)) return unit ?? SIGN_IN_BRACKETS.exec(header)?.[1];
  // Many words are also codes, such as ALL and TOP, so small letters count only in brackets or after an underscore.
  const code = /[)\]]$|_...$/.test(header) ? unit.toUpperCase() : unit;
  return CODES.has(code) ? code : undefined;
}

/** Whether an amount with this sign or code can be in the currency. */
export const fitsCurrency = (unit: string, currency: string) =>
  SIGNS[unit.toLowerCase().replace(/\.$/, "")]?.test(currency) ?? (currencyOf(unit) ?? currency) === currency;
