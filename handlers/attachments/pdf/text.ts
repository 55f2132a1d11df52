import { storableText } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { type Box, type Glyph, geometry } from "../../formats/index.ts";

const { centreOf, holds, sharedArea, union } = geometry;

/** With more of its ink covered than this, a character can no longer be trusted to be read. */
const HIDDEN_SHARE = 0.3;
/** In font sizes: a wider gap parts two columns. */
const WIDEST_SPACE = 1.5;

/** Text as it is compared. A PDF's spaces are a guess from its layout, and its ligatures a matter of the font. */
export const folded = (text: string) => text.normalize("NFKD").replace(/[\s\u00ad]/g, "");

export function isUnder({ ink, cell }: Pick<Glyph, "ink" | "cell">, boxes: readonly Box[]): boolean {
  if (boxes.some((box) => holds(box, centreOf(cell)) || holds(box, centreOf(ink)))) return true;
  const covered = boxes.reduce((sum, box) => sum + sharedArea(box, ink), 0);
  return covered > 0 && covered >= HIDDEN_SHARE * ink.width * ink.height;
}

export const glyphsUnder = (glyphs: Glyph[], boxes: readonly Box[]) =>
  glyphs.filter((glyph) => !glyph.isInferred && isUnder(glyph, boxes));

export const textOf = (glyphs: Glyph[]) => glyphs.map(({ text }) => text).join("");

export const isBlank = (glyph: Glyph) => glyph.isInferred || glyph.text.trim() === "";

/** The message repeats neither text, since either may be a secret. */
export function checkExpected(expected: string | undefined, found: string[], field: string): void {
  if (expected === undefined || found.some((text) => folded(text).includes(folded(expected)))) return;
  throw new ToolError(
    "TEXT_NOT_FOUND",
    `${field}.expected_text is not inside its box. attachment_inspect with find gives the box of a phrase.`,
  );
}

function continues(last: Glyph, next: Glyph): boolean {
  const [x, y] = last.direction;
  const [dx, dy] = [next.origin[0] - last.origin[0], next.origin[1] - last.origin[1]];
  const advance = Math.abs(x) * last.cell.width + Math.abs(y) * last.cell.height;
  const size = Math.max(last.size, next.size, advance);
  return Math.abs(dx * y - dy * x) < size / 2 && Math.abs(dx * x + dy * y) < advance + WIDEST_SPACE * size;
}

/** Glyphs in reading order, as stretches of one line each. */
export function linesOf(glyphs: Glyph[]): { text: string; box: Box }[] {
  const lines: { text: string; glyphs: Glyph[] }[] = [];
  let space = "";
  for (const glyph of glyphs) {
    if (isBlank(glyph)) {
      space = " ";
      continue;
    }
    const line = lines.at(-1);
    if (line && continues(line.glyphs.at(-1) as Glyph, glyph)) {
      line.text += space + glyph.text;
      line.glyphs.push(glyph);
    } else lines.push({ text: glyph.text, glyphs: [glyph] });
    space = "";
  }
  return lines.map((line) => ({
    text: storableText(line.text),
    box: union(line.glyphs.map(({ cell }) => cell)),
  }));
}

export const caseless = (text: string) => folded(text).toLowerCase().replaceAll("ς", "σ");

/** A quick test of a page's plain text, which has no hyphens at the ends of its lines. */
export function mayHold(text: string, phrase: string): boolean {
  const bare = (part: string) => caseless(part).replaceAll("-", "");
  return bare(text).includes(bare(phrase));
}

/** The glyphs of each place where a phrase stands, in any letter case. */
export function matchesOf(glyphs: Glyph[], phrase: string): Glyph[][] {
  const parts = glyphs.map(({ text }) => caseless(text));
  const owners = parts.flatMap((part, index) => Array<number>(part.length).fill(index));
  const [haystack, needle] = [parts.join(""), caseless(phrase)];
  const matches: Glyph[][] = [];
  for (let start = haystack.indexOf(needle); needle && start >= 0; ) {
    const end = start + needle.length;
    matches.push(glyphs.slice(owners[start], (owners[end - 1] ?? 0) + 1));
    start = haystack.indexOf(needle, end);
  }
  return matches;
}
