import { ToolError } from "svc/workers";
import { type Bitmap, type Box, type Glyph, geometry, type Matrix, type Pdf } from "../../formats/index.ts";
import { written } from "./content.ts";
import { boundsOf, checkPageNumber, offPage, type Place, withDraft } from "./editing.ts";
import { Fonts, type Lettering, whyUndrawable } from "./lettering.ts";
import { drawOnPage, type Resources } from "./resources.ts";
import { checkExpected, glyphsUnder, isBlank, textOf } from "./text.ts";

export interface Overlay extends Place {
  text: string;
  mode: "replace" | "overlay";
  expected_text?: string;
  font_size?: number;
}

const [SMALLEST_SIZE, USUAL_SIZE] = [4, 12];
/** In points: boxes are given rounded. */
const SLACK = 0.05;

/** The commonest colour in the box, as red, green and blue from 0 to 1. */
function backgroundOf({ width, height, rgba }: Bitmap, scale: number, box: Box): number[] {
  const counts = new Map<number, number>();
  const pixels = Buffer.from(rgba.buffer);
  let commonest = 0xffffff;
  for (
    let y = Math.max(0, Math.floor(box.y * scale));
    y < Math.min(height, (box.y + box.height) * scale);
    y++
  )
    for (
      let x = Math.max(0, Math.floor(box.x * scale));
      x < Math.min(width, (box.x + box.width) * scale);
      x++
    ) {
      const colour = pixels.readUIntBE((y * width + x) * 4, 3);
      const count = (counts.get(colour) ?? 0) + 1;
      counts.set(colour, count);
      if (count > (counts.get(commonest) ?? 0)) commonest = colour;
    }
  return [16, 8, 0].map((shift) => ((commonest >> shift) & 0xff) / 255);
}

/** What the page has at an operation's box. */
function survey(pdf: Pdf, operation: Overlay, field: string) {
  checkPageNumber(pdf, operation.page, `${field}.page`);
  return pdf.withPage(operation.page, (page) => {
    if (!geometry.encloses(geometry.grown(boundsOf(page), 0.5), operation)) throw offPage(page, field);
    const glyphs = glyphsUnder(page.glyphs(), [operation]);
    checkExpected(operation.expected_text, [textOf(glyphs)], field);
    const bitmap = page.render(page.sizeAt(96, 2e6), { annotations: false });
    return {
      fromDisplay: geometry.invert(page.toDisplay),
      replaced: operation.mode === "replace" ? glyphs.find((glyph) => !isBlank(glyph)) : undefined,
      background: backgroundOf(bitmap, bitmap.width / page.width, operation),
      isUnderField: pdf.widgetBoxesOn(page).some((box) => geometry.holds(box, geometry.centreOf(operation))),
    };
  });
}

/** The box as the line sees it, with y upwards. The line is upright, unless it replaces one that runs along a tall box. */
function frameOf(
  { x, y, width, height }: Box,
  replaced?: Glyph,
): { matrix: Matrix; length: number; room: number } {
  const slope = height > width ? (replaced?.direction[1] ?? 0) : 0;
  if (slope > 0.9) return { matrix: [0, 1, 1, 0, x, y], length: height, room: width };
  if (slope < -0.9) return { matrix: [0, -1, -1, 0, x + width, y + height], length: height, room: width };
  return { matrix: [1, 0, 0, -1, x, y + height], length: width, room: height };
}

function layOut(operation: Overlay, lettering: Lettering, replaced: Glyph | undefined, field: string) {
  const { matrix, length, room } = frameOf(operation, replaced);
  const { ascent, descent } = lettering;
  const fitting = Math.min(
    (length + SLACK) / lettering.widthOf(operation.text),
    (room + SLACK) / (ascent + descent),
  );
  const largest = Math.floor(fitting * 10) / 10;
  const preferred = replaced && replaced.size >= SMALLEST_SIZE ? +replaced.size.toFixed(1) : USUAL_SIZE;
  const size = operation.font_size ?? Math.max(Math.min(preferred, largest), SMALLEST_SIZE);
  if (size > fitting && operation.text !== "") {
    const smaller = largest >= SMALLEST_SIZE ? `, or a font_size of at most ${largest}` : "";
    const advice = `Use a larger box or a shorter text${smaller}.`;
    throw new ToolError("INVALID_FIELD", `${field}.text does not fit its box at ${size} points. ${advice}`);
  }
  const [lowest, highest] = [descent * size, room - ascent * size];
  const wanted = replaced
    ? geometry.apply(geometry.invert(matrix), replaced.origin)[1]
    : (lowest + highest) / 2;
  const baseline = Math.min(Math.max(wanted, lowest), highest);
  return { size, matrix: geometry.compose(geometry.translation(0, baseline), matrix) };
}

export function overlayPdf({ bytes, operations }: { bytes: Uint8Array; operations: Overlay[] }) {
  return withDraft(bytes, async (draft, pdf) => {
    const fonts = new Fonts(draft.document);
    const drawings = new Map<number, ((resources: Resources) => string)[]>();
    const applied = [];
    const notices = new Set<string>();
    for (const [index, operation] of operations.entries()) {
      const field = `operations[${index}]`;
      const { page, x, y, width, height, text, mode } = operation;
      const { fromDisplay, replaced, background, isUnderField } = survey(pdf, operation, field);
      const flaw = /[\r\n]/.test(text)
        ? "has a line break. Use one operation for each line"
        : whyUndrawable(text);
      if (flaw) throw new ToolError("INVALID_FIELD", `${field}.text ${flaw}.`);
      const lettering = fonts.for(text);
      const { size, matrix } = layOut(operation, lettering, replaced, field);

      const [red = 1, green = 1, blue = 1] = background;
      const grey = 0.3 * red + 0.59 * green + 0.11 * blue < 0.35 ? 1 : 0;
      const cover =
        mode === "replace" ? `${written(...background)} rg ${written(x, y, width, height)} re f` : "";
      const draw = (resources: Resources) =>
        `q ${written(...fromDisplay)} cm ${cover} ${grey} g BT ${lettering.show({ text }, size, matrix, resources)} ET Q\n`;
      drawings.set(page, [...(drawings.get(page) ?? []), draw]);

      applied.push({ page, mode, font_size: size });
      if (mode === "replace")
        notices.add(
          "The text underneath remains in the file, and can be copied. attachment_pdf_redact removes text.",
        );
      if (isUnderField)
        notices.add(`A form field lies over ${field}, and may hide it. Fill the field instead.`);
    }
    for (const [page, draws] of drawings)
      drawOnPage(draft.page(page), (resources) => draws.map((draw) => draw(resources)).join(""));
    fonts.embed();
    const underlying_text_remains = operations.some(({ mode }) => mode === "replace");
    return {
      bytes: await draft.save(),
      result: { operations: applied, underlying_text_remains, notices: [...notices] },
    };
  });
}
