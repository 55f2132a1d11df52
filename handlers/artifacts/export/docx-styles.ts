import { BorderStyle, type ILevelsOptions, type IStylesOptions, LevelFormat, ShadingType } from "docx";
import { BULLETS, HEADING_SIZES, INK } from "./look.ts";

/** Word measures in twentieths of a point, and type in halves of one. */
export const PAGE = { width: 11906, height: 16838, margin: 1200 };
export const LIST_LEVELS = 9;
export const MONOSPACE = "Courier New";
export const RULE = { style: BorderStyle.SINGLE, size: 4, color: INK.rule };
export const SHADE = { type: ShadingType.CLEAR, color: "auto", fill: INK.shade };

const headings = HEADING_SIZES.map((size, index) => [
  `heading${index + 1}`,
  {
    run: { size: size * 2, bold: true, color: INK.text },
    paragraph: { keepNext: true, outlineLevel: index, spacing: { before: 280, after: 120 } },
  },
]);

export const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: "Arial", size: 21 }, paragraph: { spacing: { after: 140, line: 276 } } },
    hyperlink: { run: { color: INK.link, underline: {} } },
    listParagraph: { paragraph: { contextualSpacing: true } },
    ...Object.fromEntries(headings),
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    {
      id: "Quote",
      name: "Quote",
      basedOn: "Normal",
      run: { color: INK.muted },
      paragraph: { indent: { left: 280 }, border: { left: { ...RULE, size: 18, space: 10 } } },
    },
    {
      id: "Code",
      name: "Code",
      basedOn: "Normal",
      run: { font: MONOSPACE, size: 18 },
      paragraph: { shading: SHADE },
    },
    {
      id: "TableText",
      name: "Table Text",
      basedOn: "Normal",
      run: { size: 18 },
      paragraph: { spacing: { after: 0 } },
    },
  ],
};

export function listLevels(isOrdered: boolean): ILevelsOptions[] {
  return Array.from({ length: LIST_LEVELS }, (_, level) => ({
    level,
    format: isOrdered ? LevelFormat.DECIMAL : LevelFormat.BULLET,
    text: isOrdered ? `%${level + 1}.` : BULLETS[level % BULLETS.length],
    style: { paragraph: { indent: { left: 480 * (level + 1), hanging: 480 } } },
  }));
}
