const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
/** A 64-bit float keeps any number of up to 15 digits whose exponent is below 100. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

const significantDigits = (numeral: string) =>
  /[1-9](?:\d*[1-9])?/.exec(numeral.replace(/e.*/i, "").replace(".", ""))?.[0];

/** Whether this decimal numeral has the same value once it has been read into a float and written out again. */
export function isExactNumber(numeral: string): boolean {
  const number = Number(numeral);
  const written = String(number);
  return (
    Number.isFinite(number) &&
    (written === numeral || significantDigits(written) === significantDigits(numeral))
  );
}

/** JSON text with a replacement for each number. Node 20's `JSON.parse` does not show a reviver the digits. */
export function replaceNumbers(json: string, replace: (numeral: string) => string): string {
  return json.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : replace(token)));
}

/** JSON text with a replacement for each number that `JSON.parse` would round. */
export function replaceInexactNumbers(json: string, replace: (numeral: string) => string): string {
  if (!MAY_BE_ROUNDED.test(json)) return json;
  return replaceNumbers(json, (numeral) => (isExactNumber(numeral) ? numeral : replace(numeral)));
}

/** Turns each number that would be rounded into a string, for JSON that cannot be refused, such as a model's answer. */
export function quoteInexactNumbers(json: string): string {
  return replaceInexactNumbers(json, (numeral) => `"${numeral}"`);
}
