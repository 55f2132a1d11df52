// An inline may have marks that Markdown does not show, such as a colour or a comment. They stay with their characters.

import { diffArrays } from "diff";
import type { DocumentInline, DocumentInlines } from "../../../generated/types.ts";
import { inlineText } from "../content/text.ts";
import { MOST_EDITS, sameJson } from "./pairs.ts";
import { joined } from "./read-inlines.ts";

/** The same text as it is stored, and as the editor showed it. */
export interface Original {
  stored: DocumentInlines;
  shown: DocumentInlines;
}

type Marks = DocumentInline["marks"];

const TOKEN = /[\p{L}\p{N}\p{M}]+|./gsu;

const charactersOf = (inlines: DocumentInlines) =>
  inlines.flatMap(({ text, marks }) => [...text].map((character) => ({ character, marks })));

export function hasHiddenMarks({ stored, shown }: Original): boolean {
  return !sameJson(joined(stored.map(({ text, marks = {} }) => ({ text, marks }))), shown);
}

/**
 * The typed text, with what was hidden in the text that it was made from. `others` are texts that it may have been split
 * from or joined with. `placed` has the inlines without text that have found their place already.
 */
export function withHiddenMarks(
  typed: DocumentInlines,
  own: Original | undefined,
  others: Original[],
  placed: Set<DocumentInline>,
): DocumentInlines {
  if (others.length === 0 && (!own || sameJson(own.stored, own.shown))) return typed;
  const characters = charactersOf(typed);
  const carried: ({ marks: Marks } | undefined)[] = [];
  const empties = new Map<number, DocumentInlines>();
  for (const original of own ? [own, ...others] : others) {
    const [stored, shown] = [charactersOf(original.stored), charactersOf(original.shown)];
    const origins = originsOf(inlineText(original.stored), inlineText(typed), original === own);
    for (const [index, from] of origins.entries())
      if (from !== undefined)
        carried[index] ??= {
          marks: changed(stored[from]?.marks, shown[from]?.marks, characters[index]?.marks),
        };

    let offset = 0;
    for (const inline of original.stored) {
      offset += [...inline.text].length;
      if (inline.text !== "" || placed.has(inline)) continue;
      placed.add(inline);
      const at = origins.findLastIndex((from) => from !== undefined && from < offset) + 1;
      empties.set(at, [...(empties.get(at) ?? []), inline]);
    }
  }
  const inlines = characters.flatMap(({ character: text, ...asTyped }, index) => {
    const { marks } = carried[index] ?? asTyped;
    return [...(empties.get(index) ?? []), marks ? { text, marks } : { text }];
  });
  return joined([...inlines, ...(empties.get(characters.length) ?? [])]);
}

/** The stored marks, with only the changes that were made to the shown ones. */
function changed(stored: Marks, shown: Marks = {}, typed: Marks = {}): Marks {
  if (sameJson(shown, typed)) return stored;
  const marks = { ...stored };
  for (const name of Object.keys({ ...shown, ...typed })) {
    if (!(name in typed)) delete marks[name];
    else if (typed[name] !== shown[name]) marks[name] = typed[name];
  }
  return marks;
}

/** For each character of `after`, the one in `before` whose marks it takes. With `fills`, a new one takes those of what it replaces or follows. */
function originsOf(before: string, after: string, fills: boolean): (number | undefined)[] {
  const [old, now] = [[...before], [...after]];
  const origins: (number | undefined)[] = now.map(() => undefined);
  const copy = (from: number, to: number, count: number) => {
    for (let step = 0; step < count; step++) origins[to + step] = from + step;
  };
  const lengthOf = (tokens: string[]) => [...tokens.join("")].length;
  const whole = before === "" ? -1 : after.indexOf(before);
  if (whole >= 0) {
    copy(0, lengthOf([after.slice(0, whole)]), old.length);
    return origins;
  }

  /** Between two unchanged stretches. A word that was corrected keeps both of its ends. */
  const replace = (from: number, fromEnd: number, to: number, toEnd: number) => {
    if (!fills) return;
    const first = from;
    while (from < fromEnd && to < toEnd && old[from] === now[to]) origins[to++] = from++;
    while (from < fromEnd && to < toEnd && old[fromEnd - 1] === now[toEnd - 1]) origins[--toEnd] = --fromEnd;
    if (from < fromEnd) origins.fill(from, to, toEnd);
    else if (from > 0 && (from < old.length || from > first)) origins.fill(from - 1, to, toEnd);
  };
  const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
  let [from, to, gapFrom, gapTo] = [0, 0, 0, 0];
  for (const { added, removed, value } of diffArrays(tokensOf(before), tokensOf(after), {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    const count = lengthOf(value);
    if (!added && !removed) {
      replace(gapFrom, from, gapTo, to);
      copy(from, to, count);
      [gapFrom, gapTo] = [from + count, to + count];
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  replace(gapFrom, old.length, gapTo, now.length);
  return origins;
}
