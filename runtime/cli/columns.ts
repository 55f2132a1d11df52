// string-width is not used here: it is slow to load, and on Node 20 it takes quadratic time on a long text.
const PLAIN = /^[ -~]*$/;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]|\p{Emoji_Presentation}|\ufe0f/u;
const INVISIBLE = /^[\p{Mn}\p{Me}\p{Cf}]+$/u;
/** Text is not shortened below this. */
const NARROWEST = 16;
/** A column of single words up to this long holds ids, times or names, which are useless once cut. */
const LONGEST_WORD = 60;

let segmenter: Intl.Segmenter | undefined;

function* graphemesOf(text: string): Generator<[grapheme: string, width: number]> {
  segmenter ??= new Intl.Segmenter();
  // Node 20's segmenter takes quadratic time on one long text.
  for (const [piece] of text.matchAll(/.{1,200}\p{M}*/gsu)) {
    for (const { segment } of segmenter.segment(piece))
      yield [segment, INVISIBLE.test(segment) ? 0 : WIDE.test(segment) ? 2 : 1];
  }
}

/** The cells that a terminal gives a text: two for most of CJK and emoji, none for an accent. */
export function displayWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let total = 0;
  for (const [, width] of graphemesOf(text)) total += width;
  return total;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

export function shortened(text: string, width: number): string {
  if (displayWidth(text) <= width) return text;
  let [kept, used] = ["", 1];
  for (const [grapheme, size] of graphemesOf(text)) {
    used += size;
    if (used > width) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

/** Each column's width, to fit in `available` cells, or undefined for one that is left out. A column's first cell is its heading. */
export function fitColumns(
  columns: string[][],
  available: number | undefined,
  gap: number,
): (number | undefined)[] {
  const natural = columns.map((cells) => cells.reduce((most, cell) => Math.max(most, displayWidth(cell)), 0));
  if (available === undefined) return natural;

  let spare = available + gap;
  const widths = columns.map((cells, index) => {
    const full = natural[index] ?? 0;
    const isExact = full <= LONGEST_WORD && !cells.some((cell) => /[ {[]/.test(cell));
    const least = isExact ? full : Math.min(full, Math.max(NARROWEST, displayWidth(cells[0] ?? "")));
    if (least + gap > spare && index > 0) return undefined;
    const taken = Math.min(least, available);
    spare -= taken + gap;
    return taken;
  });
  // The spare width is shared among the shortened columns, one cell at a time.
  for (let before = -1; spare !== before; ) {
    before = spare;
    for (const [index, width] of widths.entries()) {
      if (spare === 0 || width === undefined || width === natural[index]) continue;
      widths[index] = width + 1;
      spare--;
    }
  }
  return widths;
}
