const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
/** A 64-bit float keeps any number of up to 15 digits whose exponent is below 100. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

const significantDigits = (numeral: string) =>
  /[1-9](?:\d*[1-9])?/.exec(numeral.replace(/e.*/i, "").replace(".", ""))?.[0];

/** Whether this decimal numeral has the same value once it has been read into a float and written out again. */
export function isExactNumber(numeral: string): boolean {
  const number = Number(numeral);
  return Number.isFinite(number) && significantDigits(String(number)) === significantDigits(numeral);
}

/** JSON text with a replacement for each number that `JSON.parse` would round. */
export function replaceInexactNumbers(json: string, replace: (numeral: string) => string): string {
  if (!MAY_BE_ROUNDED.test(json)) return json;
  return json.replace(STRING_OR_NUMBER, (token) =>
    token[0] === '"' || isExactNumber(token) ? token : replace(token),
  );
}

/** For JSON whose writer cannot be asked to mend it. A number that would be rounded keeps its digits, as a string. */
export function quoteInexactNumbers(json: string): string {
  return replaceInexactNumbers(json, (numeral) => `"${numeral}"`);
}
