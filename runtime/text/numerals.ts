import { LETTER_SIGN } from "./currencies.ts";

export type DecimalMark = "." | ",";

/** A number as it was written. It stays digits all the way, so that no amount is ever rounded. */
export interface Numeral {
  isNegative: boolean;
  /** Without separators. */
  digits: string;
  /** How many of them follow the decimal mark. An exponent can make it negative. */
  scale: number;
  /** The decimal mark that its spelling proves. */
  proves?: DecimalMark;
  /** The mark in a number such as `3.000`, which may as well group thousands. */
  doubtful?: DecimalMark;
  /** A currency's sign or code beside it. */
  unit?: string;
}

const UNIT = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3}|${LETTER_SIGN}`;
const WRITTEN = new RegExp(
  String.raw`^([+-]?) ?(${UNIT})? ?([+-]?)([\d.,' ]*\d[.,]?)(?:[eE]([+-]?\d{1,3}))? ?(${UNIT})?(-?)$`,
  "u",
);
/** A spreadsheet's accounting format shows zero as `$ -`. */
const ACCOUNTANTS_ZERO = new RegExp(`^(${UNIT})? *-+ *(${UNIT})?$`, "u");
/** In threes, or in twos above the first three as in India. */
const GROUPED = /^(?:[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d\d)+_\d{3})$/;
const LONGEST = 400;

const otherThan = (mark: string): DecimalMark => (mark === "." ? "," : ".");

/** The number that people mean by this text, in any of the usual ways to write one. */
export function numeralIn(written: string): Numeral | undefined {
  if (written.length > LONGEST) return undefined;
  if (/^\d+$/.test(written)) return { isNegative: false, digits: written, scale: 0 };
  // Most amounts are written so, and the general way takes several times as long.
  if (/^\d+\.\d\d?$/.test(written))
    return {
      isNegative: false,
      digits: written.replace(".", ""),
      scale: written.length - written.indexOf(".") - 1,
      proves: ".",
    };
  const text = written
    .normalize("NFKC")
    .trim()
    .replace(/[−–—]/g, "-")
    .replaceAll("’", "'")
    .replace(/[.,]-(?= |$)/, "")
    .replace(ACCOUNTANTS_ZERO, (_, before = "", after = "") => `${before}0${after}`);
  const inBrackets = /^\((.*)\)$/.exec(text)?.[1];
  const [, before, leading, inside, body, exponent, trailing, after] = WRITTEN.exec(inBrackets ?? text) ?? [];
  const signs = `${before}${inside}${after}${inBrackets ? "-" : ""}`;
  const read =
    body !== undefined && signs.length < 2 ? digitsOf(body.trim(), exponent !== undefined) : undefined;
  if (!read) return undefined;
  return {
    ...read,
    scale: read.scale - Number(exponent ?? 0),
    isNegative: signs === "-",
    unit: leading ?? trailing,
  };
}

function digitsOf(body: string, hasExponent: boolean): Omit<Numeral, "isNegative"> | undefined {
  const marks: string[] = body.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  const hasFraction = last !== undefined && marks.indexOf(last) === marks.length - 1;
  const [whole = "", fraction = ""] = hasFraction ? body.split(last) : [body];
  const groupMarks = new Set(whole.match(/\D/g));
  if (/\D/.test(fraction) || groupMarks.size > 1) return undefined;
  if (groupMarks.size === 1 && !GROUPED.test(whole.replace(/\D/g, "_"))) return undefined;

  const read = { digits: whole.replace(/\D/g, "") + fraction, scale: fraction.length };
  if (last === undefined) return read;
  if (!hasFraction) return { ...read, proves: otherThan(last) };
  const isDoubtful = fraction.length === 3 && /^[1-9]\d{0,2}$/.test(whole) && !hasExponent;
  return isDoubtful ? { ...read, doubtful: last as DecimalMark } : { ...read, proves: last as DecimalMark };
}

/** The numeral, for a writer whose decimal mark is this. Without one, a doubtful mark groups thousands. */
export function settled(numeral: Numeral, mark: DecimalMark | undefined): Numeral {
  return numeral.doubtful && numeral.doubtful !== mark ? { ...numeral, scale: 0 } : numeral;
}

/** The value times 10 to the `places`, if that is a whole number that can be held exactly. */
export function scaled(
  { digits, scale, isNegative }: Numeral,
  places: number,
): number | "fractional" | "large" {
  const extra = scale - places;
  if (extra > 0 && /[^0]/.test(digits.slice(-extra))) return "fractional";
  const size = Number(extra > 0 ? digits.slice(0, -extra) : digits + "0".repeat(-extra));
  if (!Number.isSafeInteger(size)) return "large";
  return isNegative && size > 0 ? -size : size;
}
