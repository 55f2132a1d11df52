import type { PresentationSlide } from "../../../generated/types.ts";
import { LEADING, type Line, linesOf, type Shaper } from "../../typesetting/index.ts";
import { inlineText } from "../content/text.ts";
import type { Source } from "./source.ts";

/** 16:9, in points. */
export const SLIDE = { width: 960, height: 540, margin: 60, textWidth: 840, bulletIndent: 28 };
/** The space after a paragraph, as a multiple of its size. */
export const PARAGRAPH_GAP = 0.4;

/** Each box has the sizes that are tried in it. */
export const LAYOUTS = {
  cover: {
    title: { y: 110, height: 180, sizes: [44, 36, 30] },
    body: { y: 300, height: 190, sizes: [24, 20] },
  },
  content: {
    title: { y: 26, height: 90, sizes: [32, 28, 24, 20] },
    body: { y: 126, height: 384, sizes: [24, 22, 20, 18, 16] },
  },
};

export interface Paragraph {
  /** `more` is a later part of a bullet: indented, with no mark. */
  role: "title" | "subtitle" | "bullet" | "more";
  lines: Line[];
  size: number;
  text: string;
}

/** One slide of a file. A slide of the payload takes several when its text does not fit on one. */
export interface Frame {
  layout: keyof typeof LAYOUTS;
  title: Paragraph[];
  body: Paragraph[];
  notes?: string;
}

type Text = Pick<Paragraph, "role" | "text">;
type Box = (typeof LAYOUTS)["cover"]["body"];

export const indentOf = ({ role }: Text) => (role === "bullet" || role === "more" ? SLIDE.bulletIndent : 0);
export const heightOf = ({ lines, size, role }: Paragraph) =>
  (lines.length * LEADING + (role === "title" ? 0 : PARAGRAPH_GAP)) * size;

/** PPTX and PDF share this, so that they break alike. A file has at least one slide. */
export function framesOf({ title, slides, losses }: Source, shaper: Shaper): Frame[] {
  const textsOf = (role: Text["role"], whole: string): Text[] =>
    losses
      .printable(whole)
      .split("\n")
      .map((text, index) => ({ role: role === "bullet" && index > 0 ? "more" : role, text }));

  /** At the largest size that fits on one slide, or else at the smallest over several. */
  function fitted(texts: Text[], { sizes, height }: Box): Paragraph[][] {
    let pages: Paragraph[][] = [];
    for (const size of sizes) {
      const paragraphs = texts.map((one) => {
        const spans = [{ text: one.text, style: { bold: one.role === "title" } }];
        return { ...one, size, lines: linesOf(shaper, spans, size, SLIDE.textWidth - indentOf(one)) };
      });
      pages = paged(paragraphs, height);
      if (pages.length === 1) break;
    }
    return pages;
  }

  const all: PresentationSlide[] = slides.length > 0 ? slides : [{ id: "cover", title }];
  return all.flatMap(({ title, subtitle, bullets = [], notes }): Frame[] => {
    const heading = title ? textsOf("title", title) : [];
    const rest = [
      ...(subtitle ? textsOf("subtitle", subtitle) : []),
      ...bullets.flatMap((bullet) => textsOf("bullet", bullet)),
    ];
    if (bullets.length === 0) {
      const [titles, bodies] = [fitted(heading, LAYOUTS.cover.title), fitted(rest, LAYOUTS.cover.body)];
      if (titles.length === 1 && bodies.length === 1)
        return [{ layout: "cover", title: titles.flat(), body: bodies.flat(), notes }];
    }
    const [shown = [], ...overflow] = fitted(heading, LAYOUTS.content.title);
    const restOfTitle =
      overflow.length > 0 ? [{ role: "subtitle" as const, text: joined(overflow.flat()) }] : [];
    return fitted([...restOfTitle, ...rest], LAYOUTS.content.body).map((body, index) => ({
      layout: "content",
      title: shown,
      body,
      notes: index === 0 ? notes : undefined,
    }));
  });
}

const joined = (paragraphs: Paragraph[]) => paragraphs.map(({ text }) => text.trimEnd()).join(" ");

/** A paragraph is split only if it is too long for a slide of its own. */
function paged(paragraphs: Paragraph[], height: number): Paragraph[][] {
  const pages: Paragraph[][] = [[]];
  let room = height;
  const turn = () => {
    pages.push([]);
    room = height;
  };
  const add = (paragraph: Paragraph) => {
    pages.at(-1)?.push(paragraph);
    room -= heightOf(paragraph);
  };
  for (const paragraph of paragraphs) {
    const { lines, size, role } = paragraph;
    if (heightOf(paragraph) <= height) {
      if (heightOf(paragraph) > room) turn();
      add(paragraph);
      continue;
    }
    for (let done = 0; done < lines.length; ) {
      const count = Math.floor((room - heightOf({ ...paragraph, lines: [] })) / (size * LEADING));
      if (count > 0) {
        const part = lines.slice(done, done + count);
        add({
          role: role === "bullet" && done > 0 ? "more" : role,
          size,
          lines: part,
          text: inlineText(part),
        });
        done += count;
      }
      if (done < lines.length) turn();
    }
  }
  return pages;
}
