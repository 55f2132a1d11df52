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

/** A reader takes `ACME` for `Acme`, and so does a formula. Inside a longer word, it is mostly there by chance. */
function isWordInOtherCase(sought: string, text: string, start: number): boolean {
  const around = text.charAt(start - 1) + text.charAt(start + sought.length);
  return !text.startsWith(sought, start) && !/[\p{L}\p{N}]/u.test(around);
}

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
      if (text.search(anyCase) < 0) continue;
      const inAnyCase = Array.from(text.matchAll(anyCase), ({ index }) => index);
      const asWords = inAnyCase.filter((at) => !reading?.isMarkup && isWordInOtherCase(sought, text, at));
      const starts = reading?.ignoresCase ? inAnyCase : [...startsOf(sought, text), ...asWords];
      for (const start of starts) {
        const end = start + sought.length;
        const isInNumber =
          /\d\.?$/.test(text.slice(Math.max(start - 2, 0), start)) || /^\.?\d/.test(text.slice(end, end + 2));
        if (!(reading && isInNumber && DECIMAL.test(sought))) matches.push({ edit, start, end });
      }
    }
    return matches;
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
