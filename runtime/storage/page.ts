import { hash } from "node:crypto";
import { ToolError } from "../errors/tool-error.ts";

/** Where a row stands in its list's order. */
export type Position = (string | number | null)[];

/** Rows of a list. It can name the cursor after any of them, because the clamp may drop the rest. */
export class Page<Item> {
  readonly rows: Item[];
  readonly #cursorAfter: (index: number) => string;
  readonly #hasMore: boolean;

  constructor(rows: Item[], hasMore: boolean, cursorAfter: (index: number) => string) {
    this.rows = rows;
    this.#hasMore = hasMore;
    this.#cursorAfter = cursorAfter;
  }

  map<Mapped>(change: (row: Item) => Mapped): Page<Mapped> {
    return new Page(this.rows.map(change), this.#hasMore, this.#cursorAfter);
  }

  /** The cursor that continues after the first `count` rows, or null if they are the last. */
  nextCursor(count = this.rows.length): string | null {
    return count < this.rows.length || this.#hasMore ? this.#cursorAfter(count - 1) : null;
  }
}

const CHECKSUM_LENGTH = 6;

// Not a signature: a forged cursor reaches only rows that its caller could list. It catches slips.
function checksum(list: string, payload: string): string {
  return hash("sha256", `${list}\n${payload}`, "base64url").slice(0, CHECKSUM_LENGTH);
}

export function encodeCursor(list: string, position: Position): string {
  const payload = Buffer.from(JSON.stringify(position)).toString("base64url");
  return payload + checksum(list, payload);
}

/** `fits` says whether the decoded values can be a position in this list. */
export function decodeCursor(list: string, cursor: string, fits: (values: unknown[]) => boolean): Position {
  const payload = cursor.slice(0, -CHECKSUM_LENGTH);
  if (cursor === payload + checksum(list, payload)) {
    try {
      const position: unknown = JSON.parse(Buffer.from(payload, "base64url").toString());
      if (Array.isArray(position) && fits(position)) return position;
    } catch {
      // Refused below, like any other bad cursor.
    }
  }
  const message =
    "cursor is not one that this list gave out. Send next_cursor unchanged, or omit it to start over.";
  throw new ToolError("INVALID_FIELD", message);
}
