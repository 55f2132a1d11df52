import { quoteInexactNumbers, replaceNumbers, storableText } from "svc/internal/text";
import { type Cell, type Line, type Source, unreadable } from "./source.ts";

const LINE_BREAK = /\r\n|\n|\r(?!$)/;
/** A comment or a code fence, as in text that was copied from somewhere. */
const NO_DATA = /^\s*(?:$|\/\/|```)/;
const MOST_NAMES = 1000;

type Chunks = Iterable<string>;
type Piece = { number: number; text: string };

const firstLineOf = (start: string) => start.split(/[\r\n]/).find((line) => !NO_DATA.test(line)) ?? "";

export const looksLikeJson = (start: string) =>
  /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))/.test(firstLineOf(start));

/** JSON Lines, or one array of objects. The columns are every name that any object has. */
export function jsonSource(start: string, chunks: () => Chunks): Source {
  const split = /^\s*\{\s*["}]/.test(firstLineOf(start)) ? byLine : byBraces;
  const found = new Set<string>();
  for (const pieces of split(chunks())) {
    for (const { text } of pieces) for (const name of Object.keys(objectOf(text) ?? {})) found.add(name);
    if (found.size > MOST_NAMES) throw unreadable(`Its objects have over ${MOST_NAMES} different names.`);
  }
  const names = [...found];
  return {
    format: "json",
    names,
    *lines() {
      for (const pieces of split(chunks())) yield pieces.map((piece) => lineOf(piece, names));
    },
  };
}

function* byLine(chunks: Chunks): Iterable<Piece[]> {
  let [rest, number] = ["", 0];
  const piecesOf = (texts: string[]) =>
    texts
      .map((text) => ({ number: ++number, text: text.trimEnd().replace(/,$/, "") }))
      .filter(({ text }) => !NO_DATA.test(text));
  for (const chunk of chunks) {
    const texts = (rest + chunk).split(LINE_BREAK);
    rest = texts.pop() as string;
    yield piecesOf(texts);
  }
  yield piecesOf([rest]);
}

/** Finds where each outermost object starts and ends, so that an array of any length is parsed an item at a time. */
function* byBraces(chunks: Chunks): Iterable<Piece[]> {
  let [line, depth, lists, isInString, isEscaped] = [1, 0, 0, false, false];
  let open: Piece = { number: 1, text: "" };
  for (const chunk of chunks) {
    const pieces: Piece[] = [];
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (character === "\n") line++;
      if (isEscaped) isEscaped = false;
      else if (isInString) [isEscaped, isInString] = [character === "\\", character !== '"'];
      else if (character === '"') isInString = true;
      else if (character === "[") lists++;
      else if (character === "]") lists--;
      else if (character === "{" && depth++ === 0) [open, from] = [{ number: line, text: "" }, at];
      else if (character === "}" && --depth === 0)
        pieces.push({ ...open, text: open.text + chunk.slice(from, at + 1) });
    }
    if (depth > 0) open.text += chunk.slice(from);
    yield pieces;
  }
  if (depth !== 0 || lists !== 0)
    throw unreadable(`The JSON breaks off at or after line ${open.number}. Export the file again.`);
}

function objectOf(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function faultIn(text: string): string {
  try {
    JSON.parse(text);
    return "It is not a JSON object.";
  } catch (error) {
    return `It cannot be read as JSON: ${storableText((error as Error).message).replace(/\s+/g, " ")}.`;
  }
}

function lineOf({ number, text }: Piece, names: string[]): Line {
  const object = objectOf(text);
  if (!object) return { number, cells: [], fault: faultIn(text) };
  const quoted = quoteInexactNumbers(text);
  const unrounded = quoted === text ? object : objectOf(quoted);
  let asWritten: Record<string, string> | undefined;
  const cells = names.map((name): Cell => {
    const value = Object.hasOwn(object, name) ? object[name] : null;
    if (value === null) return "";
    if (typeof value === "string") return value || { json: value };
    if (typeof value !== "number") return { json: unrounded?.[name] };
    // Parsing has rounded it, so its digits are read from the text.
    asWritten ??= JSON.parse(replaceNumbers(text, (numeral) => `"${numeral}"`));
    const digits = asWritten?.[name] as string;
    return { digits, shown: digits };
  });
  return { number, cells };
}
