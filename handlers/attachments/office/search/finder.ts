import { unescape as percentDecoded } from "node:querystring";
import type { XmlElement } from "../../../formats/index.ts";
import type { Edit } from "../edits.ts";
import { DECIMAL, patternOf, startsOf } from "../matcher.ts";
import type { PlaceKind } from "../places.ts";

/** Four characters with a letter, eight without, or two beyond ASCII. Less turns up by chance in ids, measures and bytes. */
const DISTINCTIVE = /^(?=.*\p{L}).{4}|.{8}|\P{ASCII}{2}/su;

export interface Match {
  edit: Edit;
  start: number;
  end: number;
}

export interface Reading {
  /** For what a program reads without regard to case: an address, a formula, a filter. */
  ignoresCase?: boolean;
  /** For a value that need not be words at all. */
  isMarkup?: boolean;
}

export interface PartSearch {
  finder: Finder;
  isRewritten(element: XmlElement): boolean;
  report(edit: Edit, kind: PlaceKind): void;
}

export const addressText = (address: string) => (address.includes("%") ? percentDecoded(address) : address);

/** Finds the old texts of some edits. */
export class Finder {
  readonly edits: Edit[];
  readonly #sought: { edit: Edit; anyCase: RegExp; isDistinctive: boolean }[];
  readonly #newTexts: string[];

  constructor(edits: Edit[], newTexts: string[]) {
    this.edits = edits;
    this.#newTexts = newTexts.filter(Boolean);
    this.#sought = edits.map((edit) => ({
      edit,
      anyCase: new RegExp(patternOf(edit.sought), "giu"),
      isDistinctive: DISTINCTIVE.test(edit.sought),
    }));
  }

  mayMatch(text: string): boolean {
    return this.#sought.some(({ anyCase }) => text.search(anyCase) >= 0);
  }

  /** Outside prose a number counts only as a whole, so `7` is not found in `170`. */
  matchesIn(text: string, reading?: Reading): Match[] {
    const matches: Match[] = [];
    for (const { edit, anyCase, isDistinctive } of this.#sought) {
      const { sought } = edit;
      if (text.length < sought.length || (reading?.isMarkup && !isDistinctive)) continue;
      const starts = reading?.ignoresCase
        ? Array.from(text.matchAll(anyCase), ({ index }) => index)
        : startsOf(sought, text);
      for (const start of starts) {
        const end = start + sought.length;
        const isInNumber =
          /\d\.?$/.test(text.slice(Math.max(start - 2, 0), start)) || /^\.?\d/.test(text.slice(end, end + 2));
        if (!(reading && isInNumber && DECIMAL.test(sought))) matches.push({ edit, start, end });
      }
    }
    return matches;
  }

  /** Formulas take `ACME` for `Acme`, so a cell that keeps the word in another case drops out of their sums. */
  matchesInCell(text: string): Match[] {
    const inOtherCase = this.matchesIn(text, { ignoresCase: true }).filter(
      ({ edit, start, end }) =>
        text.slice(start, end) !== edit.sought &&
        !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end)),
    );
    return [...this.matchesIn(text), ...inOtherCase];
  }

  /** In UTF-8, and in the UTF-16 of Office's binary formats. */
  editsIn(bytes: Buffer): Edit[] {
    const isIn = ({ sought }: Edit) =>
      bytes.includes(sought) || bytes.includes(Buffer.from(sought, "utf16le"));
    return this.#sought
      .filter(({ edit, isDistinctive }) => isDistinctive && isIn(edit))
      .map(({ edit }) => edit);
  }

  /** Whether a match in rewritten text is an edit's own output, as `Acme` is in a new `Acme Ltd`. */
  isNew(text: string, { start, end }: Match): boolean {
    return this.#newTexts.some((newText) => {
      const around = text.slice(Math.max(end - newText.length, 0), start + newText.length);
      return newText.length >= end - start && around.includes(newText);
    });
  }
}
