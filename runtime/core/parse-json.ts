import { isRecord } from "../contract/schema.ts";
import { ToolError } from "../errors/tool-error.ts";
import { replaceInexactNumbers } from "../text/numbers.ts";

const MOST_EXPONENTS = 10_000;
/** Each object or array takes some sixty bytes once parsed, and a call makes several copies. */
const MOST_CONTAINERS = 250_000;

const [QUOTE, BACKSLASH, BRACE, BRACKET] = Buffer.from('"\\{[');
const decoder = new TextDecoder("utf-8", { fatal: true });
const STRING_OR_EXPONENT = /"[^"\\]*(?:\\.[^"\\]*)*"|[eE][+-]?\d+/g;

/** A request's body as an object. An empty body is `{}`, and a byte-order mark is skipped. */
export function parseJsonBody(bytes: Uint8Array): Record<string, unknown> {
  if (bytes.length > MOST_CONTAINERS && countContainers(bytes) > MOST_CONTAINERS) {
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `The body has over ${MOST_CONTAINERS} objects and arrays. Send less at once.`,
    );
  }
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw new ToolError("INVALID_JSON", "The body is not UTF-8. Send a JSON object encoded as UTF-8.");
  }
  if (text.trim() === "") return {};

  let value: unknown;
  try {
    value = JSON.parse(text);
    // A number that would be rounded becomes infinite instead, so that validation names its field.
    // Only a huge one stays positive, since a huge `limit` is capped and not refused.
    const marked = replaceInexactNumbers(text, (numeral) =>
      Number(numeral) >= 2 ** 53 ? "1e999" : "-1e999",
    );
    if (marked !== text) value = JSON.parse(marked);
  } catch (error) {
    const position = /position \d+/.exec((error as Error).message);
    throw new ToolError(
      "INVALID_JSON",
      `The body is not valid JSON${position ? `, at ${position}` : ""}. Send a JSON object.`,
    );
  }
  if (text.length > MOST_EXPONENTS && countExponents(text) > MOST_EXPONENTS) {
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `The body has over ${MOST_EXPONENTS} numbers with a large exponent. Send them as strings.`,
    );
  }
  if (!isRecord(value)) throw new ToolError("INVALID_JSON", "The body must be a JSON object, such as {}.");
  return value;
}

/** How many objects and arrays parsing would make. */
export function countContainers(json: Uint8Array): number {
  let [count, isInString] = [0, false];
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH) index++;
    else if (!isInString && (byte === BRACE || byte === BRACKET)) count++;
  }
  return count;
}

/** Postgres writes 1e308 out in full, so a body of such numbers would read back fifty times its size. */
function countExponents(json: string): number {
  return (json.match(STRING_OR_EXPONENT) ?? []).filter(
    (token) => token[0] !== '"' && Math.abs(Number(token.slice(1))) > 20,
  ).length;
}
