import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { findNonFinite } from "../../client/route.ts";
import { parseJsonBody } from "../../core/parse-json.ts";
import { errorCode } from "../../errors/failure.ts";
import { fieldName } from "../../text/phrases.ts";
import { wrongUsage } from "../output.ts";

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** The value of `flag`, given as JSON text, as `@file`, or as `@-` for standard input. */
export async function readJsonArgument(flag: string, argument: string): Promise<unknown> {
  if (!argument.startsWith("@")) return parseJson(flag, argument);
  const file = argument.slice(1);
  const source = file === "-" ? "Standard input" : file;
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error) => {
    const code = errorCode(error) ?? "";
    throw wrongUsage(`Cannot read ${flag} ${argument}: ${READ_PROBLEMS[code] ?? code}.`);
  });
  // Most commands read no file, and start sooner without the decoder.
  const { decodeText } = await import("../../text/decode.ts");
  const text = decodeText(bytes);
  if (text === undefined) throw wrongUsage(`${source} is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
  return parseJson(source, text);
}

export function parseJson(source: string, text: string): unknown {
  // An empty pipe usually means that the command before it failed, and must not pass for `{}`.
  if (text.trim() === "") throw wrongUsage(`${source} is empty, and must hold JSON.`);
  try {
    JSON.parse(text);
  } catch (error) {
    const advice = source === "--input" && /^[^{]*\.json$/i.test(text) ? ` For a file, write @${text}.` : "";
    throw wrongUsage(`${source} is not valid JSON: ${withLine((error as Error).message, text)}.${advice}`);
  }
  // The server's parser turns a number that it would have to round into Infinity, which finds such numbers here.
  const { value } = parseJsonBody(Buffer.from(`{"value":${text}}`));
  const path = findNonFinite(value);
  if (path) throw tooLarge(path.length > 0 ? `${source}: ${fieldName(path)}` : source);
  return value;
}

export function tooLarge(what: string) {
  return wrongUsage(
    `${what} is a number too large or too precise to send exactly. Keep to 15 digits, or to whole numbers up to ${Number.MAX_SAFE_INTEGER}.`,
  );
}

function withLine(message: string, text: string): string {
  return message.replace(/(?: in JSON)? at position (\d+).*/s, (_, position) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}
