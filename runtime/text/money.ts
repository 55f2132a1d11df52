/** ISO 4217's minor units, where they are not 2. `Intl` follows everyday use instead, and differs for several. */
const CURRENCIES_BY_DIGITS = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};

const DIGITS = new Map(
  Object.entries(CURRENCIES_BY_DIGITS).flatMap(([digits, codes]) =>
    codes.split(" ").map((code) => [code, Number(digits)] as const),
  ),
);

/** How many decimals the currency's minor unit has. */
export const minorDigitsOf = (currency: string | null | undefined) => DIGITS.get(currency ?? "") ?? 2;

/** `1,250.00 EUR` from 125000. An exponent moves the point, since dividing would round large amounts. */
export function money(minorUnits: number | bigint, currency: string | null): string;
export function money(minorUnits: number | null, currency: string | null): string | undefined;
export function money(minorUnits: number | bigint | null, currency: string | null): string | undefined {
  if (minorUnits === null) return undefined;
  const places = minorDigitsOf(currency);
  const amount = new Intl.NumberFormat("en", { minimumFractionDigits: places }).format(
    `${minorUnits}e-${places}` as Intl.StringNumericLiteral,
  );
  return `${amount.replace("-", "−")}${currency ? ` ${currency}` : ""}`;
}
