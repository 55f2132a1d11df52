import { setImmediate } from "node:timers/promises";
import { isRecord } from "../contract/schema.ts";
import { ToolError } from "../errors/tool-error.ts";
import { isExactNumber } from "../text/numbers.ts";
import { quoted } from "../text/phrases.ts";
import { MOST_CONTAINERS, scanJson } from "./scan-json.ts";

const MOST_EXPONENTS = 10_000;
const MOST_MARKED = 1000;
const NUMBERS_A_STEP = 2000;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** A request's body as an object. An empty body is `{}`, and a byte-order mark is skipped. */
export function parseJsonBody(bytes: Uint8Array, scan = scanJson(bytes)): Record<string, unknown> {
  const { containers, largeExponents, longNumbers } = scan;
  if (containers > MOST_CONTAINERS) {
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

  let value: unknown;
  try {
    value = text === "" ? {} : JSON.parse(text);
  } catch (error) {
    if (text.trim() === "") return {};
    const position = /position \d+/.exec((error as Error).message);
    throw new ToolError(
      "INVALID_JSON",
      `The body is not valid JSON${position ? `, at ${position}` : ""}. Send a JSON object.`,
    );
  }
  // Postgres writes 1e308 out in full, so a body of such numbers would read back fifty times its size.
  if (largeExponents > MOST_EXPONENTS) {
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `The body has over ${MOST_EXPONENTS} numbers with a large exponent. Send them as strings.`,
    );
  }
  if (!isRecord(value)) throw new ToolError("INVALID_JSON", "The body must be a JSON object, such as {}.");
  const marked = longNumbers.length > 0 && markInexact(bytes, longNumbers);
  return marked ? JSON.parse(decoder.decode(marked)) : value;
}

/** As `parseJsonBody`. Checking long numbers takes several times as long as parsing them, so other requests are served meanwhile. */
export async function parseJsonBodyInSteps(bytes: Uint8Array): Promise<Record<string, unknown>> {
  const scan = scanJson(bytes);
  const places = scan.longNumbers;
  if (places.length <= 2 * NUMBERS_A_STEP) return parseJsonBody(bytes, scan);
  const text = byteByByte(bytes);
  const inexact: number[] = [];
  for (let index = 0; index < places.length; index += 2) {
    if (index % (2 * NUMBERS_A_STEP) === 0) await setImmediate();
    const [start, end] = [places[index] as number, places[index + 1] as number];
    if (!isExactNumber(text.slice(start, end))) inexact.push(start, end);
    if (inexact.length > 2 * MOST_MARKED) break;
  }
  return parseJsonBody(bytes, { ...scan, longNumbers: inexact });
}

/** In this encoding a byte is a character, so the scan's places hold. */
const byteByByte = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");

/**
 * The body with an infinite number for each that would be rounded, so that validation names its field, or nothing if
 * there is none. Only a huge one stays positive, since a huge `limit` is capped and not refused.
 */
function markInexact(bytes: Uint8Array, places: number[]): Buffer | undefined {
  const text = byteByByte(bytes);
  const parts: string[] = [];
  let done = 0;
  for (let index = 0; index < places.length; index += 2) {
    const [digitsAt, end] = [places[index] as number, places[index + 1] as number];
    const start = text[digitsAt - 1] === "-" ? digitsAt - 1 : digitsAt;
    const numeral = text.slice(start, end);
    if (isExactNumber(numeral)) continue;
    if (parts.length === MOST_MARKED) {
      throw new ToolError(
        "INVALID_FIELD",
        `The body has over ${MOST_MARKED} numbers that a 64-bit float would round, such as ${quoted(numeral)}. Send them as strings.`,
      );
    }
    parts.push(text.slice(done, start) + (Number(numeral) >= 2 ** 53 ? "1e999" : "-1e999"));
    done = end;
  }
  return parts.length > 0 ? Buffer.from(parts.join("") + text.slice(done), "latin1") : undefined;
}
