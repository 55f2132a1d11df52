import { createRequire } from "node:module";
import type Library from "pptxgenjs";
import { Shaper, startsFromRight } from "../../typesetting/index.ts";
import { plainText } from "../content/text.ts";
import { framesOf, indentOf, LAYOUTS, PARAGRAPH_GAP, type Paragraph, SLIDE } from "./frames.ts";
import { INK } from "./look.ts";
import { Losses } from "./losses.ts";
import { reproducible } from "./reproducible.ts";
import type { Writer } from "./source.ts";

// The package's ES build is in a file that Node 20 takes for CommonJS.
const Presentation: typeof Library.default = createRequire(import.meta.url)("pptxgenjs");

const inches = (points: number) => points / 72;
/** A bullet that does not show is the library's one way to indent a paragraph. */
const NO_BREAK_SPACE = "00A0";

export const write: Writer = async (source) => {
  const deck = new Presentation();
  const theme = { headFontFace: "Arial", bodyFontFace: "Arial" };
  Object.assign(deck, {
    layout: "LAYOUT_WIDE",
    title: source.title,
    subject: "",
    author: "svc",
    company: "",
    theme,
  });
  for (const [layout, boxes] of Object.entries(LAYOUTS))
    deck.defineSlideMaster({
      title: layout,
      objects: (["title", "body"] as const).map((name) => ({
        placeholder: {
          text: "",
          options: {
            name,
            type: name,
            x: inches(SLIDE.margin),
            y: inches(boxes[name].y),
            w: inches(SLIDE.textWidth),
            h: inches(boxes[name].height),
            margin: 0,
            valign: name === "title" ? "bottom" : "top",
          },
        },
      })),
    });

  // The text is measured in a wider font than Arial, so it fits. What that font lacks is no loss here.
  const shaper = new Shaper(plainText(source), new Losses());
  for (const frame of framesOf(source, shaper)) {
    const slide = deck.addSlide({ masterName: frame.layout });
    for (const placeholder of ["title", "body"] as const) {
      const paragraphs = frame[placeholder].map((paragraph) => textOf(paragraph, frame.layout === "cover"));
      if (paragraphs.length > 0) slide.addText(paragraphs, { placeholder });
    }
    if (frame.notes) slide.addNotes(source.losses.printable(frame.notes));
  }
  return reproducible((await deck.write({ outputType: "uint8array" })) as Uint8Array, source.date);
};

function textOf(paragraph: Paragraph, isCentred: boolean): Library.default.TextProps {
  const { role, text, size } = paragraph;
  const [indent, rtlMode] = [indentOf(paragraph), startsFromRight(text)];
  return {
    text,
    options: {
      fontSize: size,
      bold: role === "title",
      color: role === "subtitle" ? INK.muted : INK.text,
      align: isCentred ? "center" : rtlMode ? "right" : "left",
      rtlMode,
      bullet: indent > 0 && { indent, ...(role === "more" && { characterCode: NO_BREAK_SPACE }) },
      paraSpaceAfter: role === "title" ? 0 : size * PARAGRAPH_GAP,
      breakLine: true,
    },
  };
}
