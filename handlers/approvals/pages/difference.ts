import { type Change, diffLines, diffWordsWithSpace } from "diff";
import { type Content, type Html, html, revealed } from "svc/console";
import { counted } from "svc/internal";

/** Unchanged text that is kept on each side of a change. */
const CONTEXT = 160;
/** Bounds on the work. Past them a coarser difference is shown, which is longer but just as true. */
const LINE_LIMITS = { maxEditLength: 5000, timeout: 100 };
const WORD_LIMITS = { maxEditLength: 400, timeout: 50 };

type Piece = Pick<Change, "value"> & Partial<Pick<Change, "added" | "removed">>;

function piecesOf(before: string, after: string): Piece[] {
  const lines: Piece[] = diffLines(before, after, LINE_LIMITS) ?? [
    { value: before, removed: true },
    { value: after, added: true },
  ];
  return lines.flatMap((piece, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (piece.added && previous?.removed) return [];
    return piece.removed && next?.added ? byWords(piece, next) : [piece];
  });
}

/** Lines that were edited are compared word by word. Ones that were rewritten read better whole. */
function byWords(removed: Piece, added: Piece): Piece[] {
  const words = diffWordsWithSpace(removed.value, added.value, WORD_LIMITS) ?? [];
  const kept = lengthOf(words.filter((word) => !word.added && !word.removed));
  return kept * 2 > Math.min(removed.value.length, added.value.length) ? words : [removed, added];
}

const lengthOf = (pieces: Piece[]) => pieces.reduce((sum, { value }) => sum + value.length, 0);

/** Only unchanged text is ever folded away. */
function unchanged(text: string, isFirst: boolean, isLast: boolean): Content {
  const characters = [...text];
  const [head, tail] = [isFirst ? 0 : CONTEXT, isLast ? 0 : CONTEXT];
  const folded = characters.length - head - tail;
  if (folded < CONTEXT) return revealed(text);
  const part = (from: number, to?: number) => revealed(characters.slice(from, to).join(""));
  return html`${part(0, head)}<span class="gap">${counted(folded, "character")} unchanged</span>${part(head + folded)}`;
}

export function difference(before: string, after: string): Html {
  if (before === after) return html`<p class="muted">No change.</p>`;
  const pieces = piecesOf(before, after);
  const [deleted, added] = [
    pieces.filter((piece) => piece.removed),
    pieces.filter((piece) => piece.added),
  ].map(lengthOf);
  const shown = pieces.map((piece, index) => {
    if (piece.removed) return html`<del>${revealed(piece.value)}</del>`;
    return piece.added
      ? html`<ins>${revealed(piece.value)}</ins>`
      : unchanged(piece.value, index === 0, index === pieces.length - 1);
  });
  return html`<p class="muted">Deletes ${counted(deleted ?? 0, "character")}, adds ${added}.</p><div class="diff">${shown}</div>`;
}

/** For texts with one `Label: value` a line, in the same order. Values stay whole, since part of an amount would mislead. */
export function differenceByField(before: string, after: string): Html {
  const [old = [], next = []] = [before, after].map((text) => (text === "" ? [] : text.split("\n")));
  const lines = (old.length > 0 ? old : next).map((line, index) => {
    const sides = [old[index], next[index]];
    const parts = line.split(/(?<=: )/).slice(0, -1);
    const labels = parts.map((_, last) => parts.slice(0, last + 1).join(""));
    const label =
      (sides.includes(undefined) ? labels[0] : labels.findLast((one) => next[index]?.startsWith(one))) ?? "";
    const [from, to] = sides.map((side) => side && revealed(side.slice(label.length)));
    return html`<div>${revealed(label)}${from && html`<del>${from}</del>`}${from && to && " → "}${to && html`<ins>${to}</ins>`}</div>`;
  });
  return html`${lines.length > 0 && html`<div class="diff">${lines}</div>`}`;
}
