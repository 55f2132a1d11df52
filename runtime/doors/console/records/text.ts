// A value as the text of its control, and that text as a value again.
import { isDate } from "../../../contract/formats.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import { currencyOf, fitsCurrency } from "../../../text/currencies.ts";
import { inMainUnit, isCurrency, minorDigitsOf, money } from "../../../text/money.ts";
import { isExactNumber, replaceInexactNumbers } from "../../../text/numbers.ts";
import { type Numeral, numeralIn, scaled, settled } from "../../../text/numerals.ts";
import { instantOf, localTime } from "../../../text/time-zone.ts";
import type { Choice } from "../ui/fields.ts";
import type { Field } from "./field.ts";

/** A date control takes `26` for the year 0026. */
const FIRST_YEAR = 1000;

export interface Setting {
  zone: string;
  /** Of the field, if it is an amount. */
  currency: string | null;
}

/** What a text means. Where it has several meanings, there are `candidates`, and one may have been picked. */
export interface Reading {
  value?: unknown;
  problem?: string;
  candidates?: Choice[];
}

export function textOf({ type }: Field, value: unknown, { zone, currency }: Setting): string {
  if (value === undefined || value === null) return "";
  if (type === "money") return inMainUnit(value as number, currency);
  if (type === "time") return localTime(value as string, zone);
  if (type === "json") return JSON.stringify(value, null, 2);
  // A browser turns every line break into one of its own.
  return (Array.isArray(value) ? value.join("\n") : String(value)).replace(/\r\n?/g, "\n");
}

/** `text` is not blank. `picked` is the candidate that was chosen, if the form offered any. */
export function readText(field: Field, text: string, picked: string, setting: Setting): Reading {
  const trimmed = text.trim();
  const { schema, choices, firstYear = FIRST_YEAR } = field;
  const isEarly = /^\d{4}-/.test(trimmed) && Number(trimmed.slice(0, 4)) < Math.min(firstYear, FIRST_YEAR);
  if (isEarly && (field.type === "date" || field.type === "time"))
    return { problem: "Enter the whole year, such as 2027." };
  switch (field.type) {
    case "money":
    case "integer":
    case "number":
      return readNumber(field, trimmed, picked, setting.currency);
    case "currency": {
      const code = currencyOf(trimmed);
      return code && isCurrency(code)
        ? { value: code }
        : { problem: "Enter a currency's three letters, such as EUR, GBP or USD." };
    }
    case "boolean":
      return /^(?:true|false)$/.test(text) ? { value: text === "true" } : { problem: "Choose Yes or No." };
    case "date":
      return isDate(trimmed) ? { value: trimmed } : { problem: "Enter a day of the calendar." };
    case "time":
      return readTime(trimmed, setting.zone);
    case "choice":
      return choices?.has(text)
        ? { value: schema.enum?.find((one) => String(one) === text) ?? text }
        : { problem: "Choose one of these." };
    case "choices":
    case "lines":
      return { value: text.split("\n").flatMap((line) => line.trim() || []) };
    case "json":
      return readJson(text);
    default: {
      const value = text.includes("\n") ? text : trimmed;
      const [{ length }, { maxLength = Infinity }] = [[...value], schema];
      return length > maxLength
        ? { problem: `Use at most ${maxLength} characters. This has ${length}.` }
        : { value };
    }
  }
}

function readTime(text: string, zone: string): Reading {
  try {
    return { value: instantOf(text, zone) };
  } catch (error) {
    if (error instanceof ToolError) return { problem: error.message };
    throw error;
  }
}

function readJson(text: string): Reading {
  if (replaceInexactNumbers(text, () => "") !== text)
    return { problem: "A number in this has too many digits to be kept. Put it in quotation marks." };
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { problem: "This is not complete. Check its brackets, commas and quotation marks." };
  }
}

function readNumber(field: Field, text: string, picked: string, currency: string | null): Reading {
  const isMoney = field.type === "money";
  // A free-form number may be a telephone's or a postcode, which its owner can turn into text.
  if (field.isFreeForm)
    return { value: String(Number(text)) === text && isExactNumber(text) ? Number(text) : text };
  const places = isMoney ? minorDigitsOf(currency) : field.type === "integer" ? 0 : undefined;
  const numeral = numeralIn(text.replace(/^[a-z]{3}\b|\b[a-z]{3}$/, (code) => code.toUpperCase()));
  if (!numeral || (numeral.unit && !isMoney)) {
    const example = isMoney
      ? `an amount, such as ${money(125_050, currency).replace(/ .*/, "")}`
      : "a number";
    return { problem: `Enter ${example}.` };
  }
  if (numeral.unit && !(currency && fitsCurrency(numeral.unit, currency))) {
    const problem = currency ? `This amount is in ${currency}.` : "Enter the currency in its own field.";
    return { problem: `${problem} Leave ${numeral.unit} out.` };
  }

  const asThousands = numberFrom(settled(numeral, undefined), places);
  if (!numeral.doubtful || places === 0) return asThousands;
  const meanings = [asThousands, numberFrom(numeral, places)].flatMap(({ value }) => value ?? []) as number[];
  const candidates = meanings.map((value) => ({
    value: String(value),
    label: isMoney ? money(value, currency) : String(value),
  }));
  const value = meanings.find((one) => String(one) === picked);
  const mark = numeral.doubtful === "," ? "comma" : "point";
  const problem = `The ${mark} in ${text} could separate thousands or decimals. Choose what you mean, or type it again.`;
  return value === undefined ? { problem, candidates } : { value, candidates };
}

/** Without `places`, any fraction is taken. */
function numberFrom(numeral: Numeral, places: number | undefined): Reading {
  const tooLong = { problem: "This number has too many digits." };
  if (places === undefined) {
    const written = `${numeral.isNegative ? "-" : ""}${numeral.digits}e${-numeral.scale}`;
    return isExactNumber(written) ? { value: Number(written) } : tooLong;
  }
  const value = scaled(numeral, places);
  if (typeof value === "number") return { value };
  if (value === "large") return tooLong;
  return { problem: places === 0 ? "Enter a whole number." : `Use at most ${places} decimals.` };
}
