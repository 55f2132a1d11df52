import { LEADING, linesOf, Shaper } from "../../../typesetting/index.ts";
import { plainText } from "../../content/text.ts";
import { framesOf, heightOf, indentOf, LAYOUTS, type Paragraph, SLIDE } from "../frames.ts";
import { INK } from "../look.ts";
import type { Writer } from "../source.ts";
import { Canvas } from "./canvas.ts";

/** A page for each slide, without the speaker's notes. */
export const write: Writer = (source) => {
  const canvas = new Canvas(source, [SLIDE.width, SLIDE.height]);
  const shaper = new Shaper(plainText(source), source.losses);

  function draw(paragraphs: Paragraph[], top: number, align?: "center"): void {
    let y = top;
    for (const paragraph of paragraphs) {
      const { role, lines, size } = paragraph;
      const [indent, isRtl] = [indentOf(paragraph), lines[0]?.isRtl];
      const place = { x: SLIDE.margin + (isRtl ? 0 : indent), width: SLIDE.textWidth - indent, align };
      if (role === "bullet")
        for (const mark of linesOf(shaper, [{ text: "•", style: {} }], size, indent, isRtl ? "rtl" : "ltr"))
          canvas.write(mark, { x: SLIDE.margin, y, width: SLIDE.textWidth });
      for (const [index, line] of lines.entries())
        canvas.write(line, {
          ...place,
          y: y + index * size * LEADING,
          ink: role === "subtitle" ? INK.muted : INK.text,
        });
      y += heightOf(paragraph);
    }
  }

  for (const { layout, title, body } of framesOf(source, shaper)) {
    canvas.document.addPage();
    const boxes = LAYOUTS[layout];
    const align = layout === "cover" ? "center" : undefined;
    const titleHeight = title.reduce((height, paragraph) => height + heightOf(paragraph), 0);
    draw(title, boxes.title.y + boxes.title.height - titleHeight, align);
    draw(body, boxes.body.y, align);
  }
  return canvas.finish();
};
