import { isRecord } from "svc/internal/text";
import { unreadable } from "./source.ts";

const LINE_BREAK = /\r\n|\n|\r(?!$)/;
/** A comment or a code fence, as in text that was copied from somewhere. */
export const NO_DATA = /^\s*(?:$|\/\/|```)/;
/** In a path, any key. */
export const ANY_KEY = "*";

export type Chunks = Iterable<string>;
export type JsonObject = Record<string, unknown>;

/** An object's text, and the line that it starts on. */
export interface Piece {
  number: number;
  text: string;
}

export function objectOf(text: string): JsonObject | undefined {
  try {
    const value = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** JSON Lines, where a broken line spoils no other. */
export function* objectsByLine(chunks: Chunks): Iterable<Piece[]> {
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

/**
 * Finds where each object under the keys of `path` starts and ends, through any lists on the way, so that a file of any
 * length is parsed an object at a time. The lists inside each are cut off after `mostItems`.
 */
export function* objectsAt(chunks: Chunks, path: string[], mostItems = Infinity): Iterable<Piece[]> {
  let [line, isInString, isEscaped] = [1, false, false];
  /** The key that is being read in each open object, outside a piece. */
  const keys: string[] = [];
  /** The last string outside a piece, which a colon makes a key. */
  let word = "";
  /** How many commas each open list has had. An open object has -Infinity. */
  const open: number[] = [];
  let piece: Piece | undefined;
  let [pieceDepth, cutDepth, lastLine] = [0, 0, 1];
  const isAtPath = () =>
    keys.length === path.length && path.every((key, at) => key === ANY_KEY || key === keys[at]);

  for (const chunk of chunks) {
    const pieces: Piece[] = [];
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (character === "\n") line++;
      if (isInString) {
        if (isEscaped) isEscaped = false;
        else if (character === "\\") isEscaped = true;
        else if (character === '"') isInString = false;
        if (isInString && !piece) word += character;
        continue;
      }
      switch (character) {
        case '"':
          [isInString, word] = [open.length > 0, ""];
          break;
        case ":":
          if (!piece && keys.length > 0) keys[keys.length - 1] = unescaped(word);
          break;
        case "[":
          open.push(0);
          break;
        case ",":
          if (!piece || cutDepth > 0 || ++(open[open.length - 1] as number) < mostItems) break;
          piece.text += chunk.slice(from, at);
          cutDepth = open.length;
          break;
        case "{":
          open.push(-Infinity);
          if (piece) break;
          if (!isAtPath()) keys.push("");
          else [piece, pieceDepth, from, lastLine] = [{ number: line, text: "" }, open.length, at, line];
          break;
        case "]":
        case "}":
          if (open.length === cutDepth) [cutDepth, from] = [0, at];
          if (!piece && character === "}") keys.pop();
          if (piece && open.length === pieceDepth) {
            pieces.push({ number: piece.number, text: piece.text + chunk.slice(from, at + 1) });
            piece = undefined;
          }
          if (open.pop() === undefined) throw brokenAt(line);
      }
    }
    if (piece && cutDepth === 0) piece.text += chunk.slice(from);
    yield pieces;
  }
  if (open.length > 0) throw brokenAt(lastLine);
}

const brokenAt = (line: number) =>
  unreadable(`The JSON breaks off at or after line ${line}. Export the file again.`);

const unescaped = (key: string) =>
  key.includes("\\") ? (Object.keys(objectOf(`{"${key}":0}`) ?? {})[0] ?? key) : key;
