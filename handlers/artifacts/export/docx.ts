import {
  AlignmentType,
  Document,
  ExternalHyperlink,
  Footer,
  type IParagraphOptions,
  Packer,
  PageBreak,
  PageNumber,
  Paragraph,
  type ParagraphChild,
  Tab,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import type { DocumentBlock, DocumentCell, DocumentListItem } from "../../../generated/types.ts";
import { RIGHT_TO_LEFT, type Span, startsFromRight } from "../../typesetting/index.ts";
import { cellInlines, inlineText } from "../content/text.ts";
import { bandsOf } from "./column-widths.ts";
import { LIST_LEVELS, listLevels, MONOSPACE, PAGE, RULE, SHADE, STYLES } from "./docx-styles.ts";
import { INK } from "./look.ts";
import type { Losses } from "./losses.ts";
import { reproducible } from "./reproducible.ts";
import { titledBlocks, type Writer } from "./source.ts";
import { spansOf } from "./spans.ts";

/** Word wants each of these in a run of its own. */
const RUN_BREAK = new RegExp(`(\n|\t|[${RIGHT_TO_LEFT}][${RIGHT_TO_LEFT} \\u200c\\u200d.,:;!?]*)`);
/** The library replaces `{name-0}` all through the file, so the names have a character that no printable text has. */
const LISTS = { bullets: "bullets\uffff", numbers: "numbers\uffff" };
/** Only a row with a longer cell may be split between pages. */
const SHORT_CELL = 40;
const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
const CELL_MARGINS = { top: 50, bottom: 50, left: 90, right: 90 };

export const write: Writer = async (source) => {
  const { width, height, margin } = PAGE;
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT], size: 16, color: INK.muted });
  const document = new Document({
    title: source.title,
    creator: "svc",
    lastModifiedBy: "svc",
    styles: STYLES,
    numbering: {
      config: [
        { reference: LISTS.bullets, levels: listLevels(false) },
        { reference: LISTS.numbers, levels: listLevels(true) },
      ],
    },
    sections: [
      {
        properties: {
          page: {
            size: { width, height },
            margin: { top: margin, right: margin, bottom: margin, left: margin },
          },
        },
        footers: {
          default: new Footer({
            children: [new Paragraph({ alignment: AlignmentType.CENTER, children: [pageNumber] })],
          }),
        },
        children: titledBlocks(source).flatMap((block, index) => elementsOf(block, index, source.losses)),
      },
    ],
  });
  return reproducible(await Packer.toBuffer(document), source.date);
};

function runsOf({ text, style: { link, code, bold, italic, underline, strike } }: Span): ParagraphChild[] {
  const look = {
    bold,
    italics: italic,
    strike,
    ...(underline && { underline: {} }),
    ...(code && { font: MONOSPACE }),
    ...(link && { style: "Hyperlink" }),
  };
  const children = text
    .split(RUN_BREAK)
    .filter(Boolean)
    .map((part) => {
      if (part === "\n") return new TextRun({ break: 1 });
      if (part === "\t") return new TextRun({ ...look, children: [new Tab()] });
      return new TextRun({ ...look, text: part, rightToLeft: startsFromRight(part) || undefined });
    });
  return link ? [new ExternalHyperlink({ link, children })] : children;
}

function paragraphOf(spans: Span[], options: IParagraphOptions = {}): Paragraph {
  const bidirectional = startsFromRight(inlineText(spans)) || undefined;
  return new Paragraph({ ...options, bidirectional, children: spans.flatMap(runsOf) });
}

function elementsOf(block: DocumentBlock, index: number, losses: Losses): (Paragraph | Table)[] {
  switch (block.type) {
    case "heading":
      return [paragraphOf(spansOf(block.inlines, losses), { style: `Heading${block.level}` })];
    case "paragraph":
      return [paragraphOf(spansOf(block.inlines, losses))];
    case "quote":
      return [paragraphOf(spansOf(block.inlines, losses), { style: "Quote" })];
    case "list": {
      const list = block.ordered
        ? { reference: LISTS.numbers, instance: index }
        : { reference: LISTS.bullets };
      const paragraphs = (items: DocumentListItem[], level: number): Paragraph[] =>
        items.flatMap(({ inlines, children = [] }) => [
          paragraphOf(spansOf(inlines, losses), { numbering: { ...list, level } }),
          ...paragraphs(children, Math.min(level + 1, LIST_LEVELS - 1)),
        ]);
      return paragraphs(block.items, 0);
    }
    case "table":
      return tablesOf([block.columns, ...block.rows], losses);
    case "code":
      return [
        new Paragraph({ style: "Code", children: runsOf({ text: losses.printable(block.text), style: {} }) }),
      ];
    case "divider":
      return [new Paragraph({ border: { bottom: RULE } })];
    case "page_break":
      return [new Paragraph({ children: [new PageBreak()] })];
  }
}

/** The reader's fonts are unknown, so widths are reckoned from counts of characters. */
function needOf(cells: DocumentCell[]) {
  const twips = (characters: number) => (characters + 1) * 115 + CELL_MARGINS.left + CELL_MARGINS.right;
  let [word, whole] = [2, 2];
  for (const text of cells.map((cell) => inlineText(cellInlines(cell)))) {
    whole = Math.max(whole, text.length);
    for (const { length } of text.split(/\s/)) word = Math.max(word, Math.min(length, 16));
  }
  return { least: twips(word), most: twips(whole) };
}

function tablesOf(rows: DocumentCell[][], losses: Losses): (Paragraph | Table)[] {
  const needs = (rows[0] ?? []).map((_, column) => needOf(rows.map((row) => row[column] ?? "")));
  return bandsOf(needs, TEXT_WIDTH).flatMap((band) => {
    const rowOf = (cells: DocumentCell[], index: number) => {
      const isHeader = index === 0 || undefined;
      const children = band.map(({ column }) => {
        const cell = cells[column] ?? "";
        const alignment = typeof cell === "number" ? AlignmentType.RIGHT : undefined;
        const spans = spansOf(cellInlines(cell), losses, { bold: isHeader });
        return new TableCell({
          shading: isHeader && SHADE,
          children: [paragraphOf(spans, { style: "TableText", alignment })],
        });
      });
      const isShort = cells.every((cell) => inlineText(cellInlines(cell)).length < SHORT_CELL);
      return new TableRow({ tableHeader: isHeader, cantSplit: isShort || undefined, children });
    };
    const table = new Table({
      layout: TableLayoutType.FIXED,
      width: { type: WidthType.DXA, size: TEXT_WIDTH },
      columnWidths: band.map(({ width }) => Math.floor(width)),
      margins: CELL_MARGINS,
      borders: {
        top: RULE,
        bottom: RULE,
        left: RULE,
        right: RULE,
        insideHorizontal: RULE,
        insideVertical: RULE,
      },
      rows: rows.map(rowOf),
    });
    // Word joins two tables that have nothing between them.
    return [table, new Paragraph({ style: "TableText" })];
  });
}
