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

/** ISO 4217's codes, with withdrawn ones that old books still hold. `Intl`'s list differs between versions of Node. */
const CODES = new Set(
  `
  AED AFN ALL AMD ANG AOA ARS ATS AUD AWG AZN BAM BBD BDT BEF BGN BHD BIF BMD BND BOB BOV BRL BSD BTN BWP
  BYN BYR BZD CAD CDF CHE CHF CHW CLF CLP CNY COP COU CRC CUC CUP CVE CYP CZK DEM DJF DKK DOP DZD EEK EGP
  ERN ESP ETB EUR FIM FJD FKP FRF GBP GEL GHC GHS GIP GMD GNF GRD GTQ GYD HKD HNL HRK HTG HUF IDR IEP ILS
  INR IQD IRR ISK ITL JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LTL LUF LVL LYD
  MAD MDL MGA MKD MMK MNT MOP MRO MRU MTL MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NLG NOK NPR NZD OMR PAB
  PEN PGK PHP PKR PLN PTE PYG QAR ROL RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SIT SKK SLE SLL SOS SRD
  SSP STD STN SVC SYP SZL THB TJS TMM TMT TND TOP TRL TRY TTD TWD TZS UAH UGX USD USN UYI UYU UYW UZS VEB
  VED VEF VES VND VUV WST XAD XAF XAG XAU XCD XCG XDR XOF XPD XPF XPT XSU XUA YER ZAR ZMK ZMW ZWD ZWG ZWL`.match(
    /\w+/g,
  ),
);

/** Whether this is a currency's code, in capitals. */
export const isCurrency = (code: string) => CODES.has(code);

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

/** `1250.00` from 125000: the bare figure, for a form's control or a file's cell. */
export const inMainUnit = (minorUnits: number, currency: string | null) =>
  money(minorUnits, currency).replace(/ .*|,/gs, "").replace("−", "-");
