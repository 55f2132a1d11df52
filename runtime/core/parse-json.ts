import { isRecord } from "../contract/schema.ts";
import { ToolError } from "./errors.ts";

export const LARGEST_BODY = 4 * 1024 * 1024;

const decoder = new TextDecoder("utf-8", { fatal: true });
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/** A request's body as an object. An empty body is `{}`, and a byte-order mark is skipped. */
export function parseJsonBody(bytes: Uint8Array): Record<string, unknown> {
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
    if (/\d{16}/.test(text)) value = JSON.parse(text.replace(STRING_OR_NUMBER, markIfRounded));
  } catch (error) {
    const position = /position \d+/.exec((error as Error).message);
    throw new ToolError(
      "INVALID_JSON",
      `The body is not valid JSON${position ? `, at ${position}` : ""}. Send a JSON object.`,
    );
  }
  if (!isRecord(value)) throw new ToolError("INVALID_JSON", "The body must be a JSON object, such as {}.");
  return value;
}

/** An integer that a double cannot hold becomes infinite, so that validation names its field rather than round it. */
function markIfRounded(token: string): string {
  if (!/^-?\d{16,}$/.test(token)) return token;
  const number = Number(token);
  const survives = Number.isFinite(number) && String(number) === token;
  return survives ? token : token.startsWith("-") ? "-1e999" : "1e999";
}
