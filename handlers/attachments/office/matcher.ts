import { counted, quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { type Edit, replacesAll } from "./edits.ts";

/** New text for a stretch of the old. For an insertion the stretch is empty. */
export interface Change {
  start: number;
  end: number;
  text: string;
  action: Edit["action"];
  edit: Edit;
}

export interface EditCount {
  matches: number;
  changed: number;
}

interface Tally extends Edit, EditCount {
  /** `sought`, if it is written as a number. */
  number: number | undefined;
  /** An earlier edit that took a match of this one. */
  lostTo?: Edit;
}

const MOST_NEW_CHARACTERS = 50_000_000;
/** At one position: what follows the text before it, what precedes the text after it, then that text's replacement. */
const ORDER = { after: 0, before: 1, replace: 2 };
const NONE: readonly never[] = [];

/** Without leading zeros or separators, since a number would lose those. */
export const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]\d{1,3})?$/i;

/**
 * Is shown each text of a file once, in reading order, and says how it changes. Every edit sees the original, never
 * another's output. Where two replacements overlap, the one listed first wins.
 */
export class Matcher {
  readonly #edits: Tally[];
  #newCharacters = 0;

  constructor(edits: Edit[]) {
    const numberIn = (text: string) => (DECIMAL.test(text) ? Number(text) : undefined);
    this.#edits = edits.map((edit) => ({ ...edit, number: numberIn(edit.sought), matches: 0, changed: 0 }));
  }

  changesIn(text: string): readonly Change[] {
    return this.#changes(text, (edit) => startsOf(edit.sought, text), true);
  }

  /** For text that is in the file but that no reader sees: it follows the edits of all occurrences, uncounted. */
  changesInSpare(text: string): readonly Change[] {
    return this.#changes(
      text,
      (edit) => (edit.occurrence === "all" ? startsOf(edit.sought, text) : NONE),
      false,
    );
  }

  /** For a place outside the text that is counted, such as a link's address: only a replace-all reaches it. */
  changesElsewhere(text: string, find = (sought: string) => startsOf(sought, text)): readonly Change[] {
    return this.#changes(text, (edit) => (replacesAll(edit) ? find(edit.sought) : NONE), false);
  }

  /** A number or a date matches only as a whole, so `20` leaves 2026 alone. `stored` may have more digits than `text`. */
  changesInValue(text: string, stored?: number): readonly Change[] {
    const shown = Number(text);
    const matching = this.#edits.filter(
      ({ sought, number }) =>
        sought === text || (number !== undefined && (number === stored || number === shown)),
    );
    if (matching.length === 0) return NONE;
    return this.#changes(text, (edit) => (matching.includes(edit) ? [0] : NONE), true, text.length);
  }

  /** After the last text. `advise` says how to mend an edit that changed nothing, here or elsewhere. */
  counts(
    isMadeElsewhere: (edit: Edit) => boolean,
    advise: (edit: Edit) => string,
  ): { replacements: EditCount[]; insertions: EditCount[] } {
    const failed = this.#edits.filter((edit) => edit.changed === 0 && !isMadeElsewhere(edit));
    const unmatched = failed.filter(({ lostTo }) => !lostTo);
    if (unmatched[0]) {
      const advice = unmatched[0].matches === 0 ? advise(unmatched[0]) : "Ask for a lower occurrence.";
      throw new ToolError(
        "TEXT_NOT_FOUND",
        `${unmatched.map(notFound).join(" ")} Nothing was changed. ${advice}`,
      );
    }
    if (failed[0])
      throw new ToolError(
        "INVALID_FIELD",
        `${failed[0].path} matches only text that ${failed[0].lostTo?.path} replaces. List the narrower edit first, or merge the two.`,
      );
    const countsOf = (field: Edit["field"]) =>
      this.#edits
        .filter((edit) => edit.field === field)
        .map(({ matches, changed }) => ({ matches, changed }));
    return { replacements: countsOf("find"), insertions: countsOf("anchor") };
  }

  #changes(text: string, find: (edit: Tally) => readonly number[], isCounted: boolean, length?: number) {
    let changes: Change[] | undefined;
    /** For each character, the number from 1 of the change that replaces it. */
    let owners: Int32Array | undefined;
    for (const edit of this.#edits) {
      for (const from of find(edit)) {
        if (isCounted) edit.matches++;
        if (edit.occurrence !== "all" && edit.occurrence !== edit.matches) continue;
        changes ??= [];
        owners ??= new Int32Array(text.length);
        const { action } = edit;
        const to = from + (length ?? edit.sought.length);
        const [start, end] = [action === "after" ? to : from, action === "before" ? from : to];
        const rival = changes[ownerOf(owners, start, end) - 1]?.edit;
        if (rival) {
          if (isCounted && action !== "replace") throw insideReplacement(edit, rival);
          if (isCounted) edit.lostTo = rival;
          continue;
        }
        owners.fill(changes.push({ start, end, text: edit.text, action, edit }), start, end);
        if (isCounted) edit.changed++;
        this.#spend(edit.text.length);
      }
    }
    return (
      changes?.sort((one, other) => one.start - other.start || ORDER[one.action] - ORDER[other.action]) ??
      NONE
    );
  }

  #spend(characters: number): void {
    this.#newCharacters += characters;
    if (this.#newCharacters > MOST_NEW_CHARACTERS)
      throw new ToolError(
        "PAYLOAD_TOO_LARGE",
        `The edits would write more than ${MOST_NEW_CHARACTERS} characters. Match fewer places, or shorten the new text.`,
      );
  }
}

/** From left to right, each match starting after the last one's end. */
export function startsOf(sought: string, text: string): readonly number[] {
  let at = text.indexOf(sought);
  if (at < 0) return NONE;
  const starts = [];
  for (; at >= 0; at = text.indexOf(sought, at + sought.length)) starts.push(at);
  return starts;
}

/** A regular expression's source that matches just this text. */
export function patternOf(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** The change that a stretch overlaps, or that a position is strictly inside; otherwise 0. */
function ownerOf(owners: Int32Array, start: number, end: number): number {
  if (start === end) return owners[start - 1] === owners[start] ? (owners[start] ?? 0) : 0;
  for (let at = start; at < end; at++) if (owners[at]) return owners[at] ?? 0;
  return 0;
}

function notFound({ path, field, sought, matches, occurrence }: Tally): string {
  const subject = `${path}.${field} ${quoted(sought)}`;
  if (matches === 0) return `${subject} was not found.`;
  return `${subject} occurs ${counted(matches, "time")}, so there is no occurrence ${occurrence}.`;
}

function insideReplacement(insertion: Edit, replacement: Edit): ToolError {
  return new ToolError(
    "INVALID_FIELD",
    `${insertion.path} would insert into text that ${replacement.path} replaces. Put its text into that replacement.`,
  );
}
