/** Each object or array takes some sixty bytes once parsed, and a call makes several copies. */
export const MOST_CONTAINERS = 250_000;
/** A 64-bit float keeps any number of up to 15 significant digits, unless its zeros or its exponent take it out of range. */
const SAFE = { digits: 15, length: 99, exponent: 99 };
const LARGE_EXPONENT = 20;
/** Past this many bytes of a string, a native search finds its end sooner. */
const SHORT_STRING = 48;

const code = (character: string) => character.charCodeAt(0);
const QUOTE = code('"');
const BACKSLASH = code("\\");
const BRACE = code("{");
const BRACKET = code("[");
const ZERO = code("0");
const NINE = code("9");
const POINT = code(".");
const PLUS = code("+");
const MINUS = code("-");
const SMALL_E = code("e");
const CAPITAL_E = code("E");

export interface Scan {
  /** How many objects and arrays parsing would make. The scan ends once there are too many. */
  containers: number;
  /** How many numbers have an exponent beyond ±20. */
  largeExponents: number;
  /** The start and the end of each number that a float may not hold, without its sign, one after the other. */
  longNumbers: number[];
}

const scans = new WeakMap<Uint8Array, Scan>();

/** As `scanJson`, for a body that is yet to be parsed. That will not scan it again. */
export function countContainers(json: Uint8Array): number {
  const scan = scanJson(json);
  scans.set(json, scan);
  return scan.containers;
}

/** What `JSON.parse` does not tell, in one pass that takes about as long. Text that is no JSON gives no error. */
export function scanJson(json: Uint8Array): Scan {
  const known = scans.get(json);
  if (known) return known;
  const { length } = json;
  const longNumbers: number[] = [];
  let containers = 0;
  let largeExponents = 0;
  for (let at = 0; at < length; ) {
    const start = at;
    let byte = json[at++] as number;
    if (byte === QUOTE) at = afterString(json, at);
    else if (byte === BRACE || byte === BRACKET) {
      if (++containers > MOST_CONTAINERS) break;
    } else if (isDigit(byte)) {
      for (; at < length; at++) {
        byte = json[at] as number;
        if (!isDigit(byte) && byte !== POINT) break;
      }
      let isLong =
        at - start > SAFE.digits && (at - start > SAFE.length || significant(json, start, at) > SAFE.digits);
      if (byte === SMALL_E || byte === CAPITAL_E) {
        at += json[at + 1] === PLUS || json[at + 1] === MINUS ? 2 : 1;
        let exponent = 0;
        while (at < length && isDigit(json[at] as number))
          exponent = exponent * 10 + (json[at++] as number) - ZERO;
        if (exponent > LARGE_EXPONENT) largeExponents++;
        isLong ||= exponent > SAFE.exponent;
      }
      if (isLong) longNumbers.push(start, at);
    }
  }
  return { containers, largeExponents, longNumbers };
}

const isDigit = (byte: number) => byte >= ZERO && byte <= NINE;

/** How far it is from a numeral's first digit that is not zero to its last, with any point between them. */
function significant(json: Uint8Array, start: number, end: number): number {
  let first = start;
  let last = end - 1;
  while (first < end && (json[first] as number) <= ZERO) first++;
  while (last > first && (json[last] as number) <= ZERO) last--;
  return last - first + 1;
}

function afterString(json: Uint8Array, start: number): number {
  for (let at = start; at < json.length; ) {
    for (const end = Math.min(at + SHORT_STRING, json.length); at < end; ) {
      const byte = json[at++];
      if (byte === QUOTE) return at;
      if (byte === BACKSLASH) at++;
    }
    const quote = json.indexOf(QUOTE, at);
    if (quote < 0) break;
    // Only the backslashes right before it decide whether it ends the string.
    let resumeAt = quote;
    while (resumeAt > at && json[resumeAt - 1] === BACKSLASH) resumeAt--;
    if ((quote - resumeAt) % 2 === 0) return quote + 1;
    at = quote + 1;
  }
  return json.length;
}
