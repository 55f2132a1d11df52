import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import type { Style } from "./spans.ts";

const { resolve } = createRequire(import.meta.url);

export interface Face {
  name: string;
  font: Font;
  /** False where italics have to be imitated by a slant. */
  isItalic: boolean;
}

/** Gives the face of one family that may have a character. Only then is its file read. */
type Family = (codePoint: number) => Face | undefined;

/** Kept for the life of the worker. */
const faces = new Map<string, Face>();

function faceIn(file: string, weight?: number): Face {
  const name = `${/([\w-]+)\.\w+$/.exec(file)?.[1]}${weight ?? ""}`;
  let face = faces.get(name);
  if (!face) {
    const font = create(readFileSync(resolve(file))) as Font;
    face = {
      name,
      font: weight ? font.getVariation({ wght: weight }) : font,
      isItalic: file.includes("Oblique"),
    };
    faces.set(name, face);
  }
  return face;
}

function dejaVu(family: string, bold?: boolean, italic?: boolean): Family {
  const variant = (bold ? "Bold" : "") + (italic ? "Oblique" : "");
  let face: Face | undefined;
  return () => {
    face ??= faceIn(`dejavu-fonts-ttf/ttf/${family}${variant && "-"}${variant}.ttf`);
    return face;
  };
}

/** WOFF, since fontkit cannot subset the composite glyphs of a static WOFF2. */
function noto(family: string, script: string, bold?: boolean): Family {
  let face: Face | undefined;
  return () => {
    face ??= faceIn(`@fontsource/${family}/files/${family}-${script}-${bold ? 700 : 400}-normal.woff`);
    return face;
  };
}

const sliceMaps = new Map<string, Map<number, string>>();

/** Each of these fonts comes in about a hundred files. This says which of them has a code point. */
function slicesOf(family: string): Map<number, string> {
  let slices = sliceMaps.get(family);
  if (slices) return slices;
  slices = new Map();
  const listing = readFileSync(resolve(`@fontsource-variable/${family}/unicode.json`), "utf8");
  for (const [slice, ranges] of Object.entries<string>(JSON.parse(listing)))
    for (const [, first = "", last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g))
      for (let code = Number.parseInt(first, 16); code <= Number.parseInt(last, 16); code++)
        slices.set(code, slice.replace(/[[\]]/g, ""));
  sliceMaps.set(family, slices);
  return slices;
}

function eastAsian(region: string, bold?: boolean): Family {
  const family = `noto-sans-${region}`;
  return (codePoint) => {
    const slice = slicesOf(family).get(codePoint);
    if (slice === undefined) return undefined;
    return faceIn(
      `@fontsource-variable/${family}/files/${family}-${slice}-wght-normal.woff2`,
      bold ? 700 : 400,
    );
  };
}

const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** Finds a face for any text, in one document. */
export class Faces {
  readonly #regions: string[];
  readonly #chains = new Map<string, { text: Family[]; emoji: Family[] }>();

  /** Japanese draws many Han characters its own way, so kana anywhere in the document put its font first. */
  constructor(wholeText: string) {
    this.#regions = /[\u3041-\u30fa]/.test(wholeText) ? ["jp", "sc", "tc", "kr"] : ["sc", "tc", "jp", "kr"];
  }

  /** The first that has all of `text`. */
  covering(text: string, style: Style): Face | undefined {
    const codePoints = [...text].filter((one) => !INVISIBLE.test(one)).map((one) => one.codePointAt(0) ?? 0);
    for (const family of this.#chainsFor(style)[EMOJI.test(text) ? "emoji" : "text"]) {
      const face = family(codePoints[0] ?? 0x20);
      if (face && codePoints.every((codePoint) => face.font.hasGlyphForCodePoint(codePoint))) return face;
    }
    return undefined;
  }

  #chainsFor({ bold, italic, code }: Style) {
    const key = `${bold} ${italic} ${code}`;
    let chains = this.#chains.get(key);
    if (chains) return chains;
    const emoji = noto("noto-emoji", "emoji", bold);
    const text = [
      dejaVu(code ? "DejaVuSansMono" : "DejaVuSans", bold, italic),
      dejaVu("DejaVuSans", bold),
      noto("noto-sans-arabic", "arabic", bold),
      noto("noto-sans-devanagari", "devanagari", bold),
      noto("noto-sans-thai", "thai", bold),
      ...this.#regions.map((region) => eastAsian(region, bold)),
      emoji,
      dejaVu("DejaVuSans"),
    ];
    chains = { text, emoji: [emoji, ...text] };
    this.#chains.set(key, chains);
    return chains;
  }
}
