import { headOf } from "svc/internal/text";
import type { DocumentBlock, DocumentListItem } from "../../../../generated/types.ts";
import { extentOf, LEADING, linesOf, startsFromRight } from "../../../typesetting/index.ts";
import { inlineText } from "../../content/text.ts";
import { BULLETS, HEADING_SIZES, INK } from "../look.ts";
import type { Losses } from "../losses.ts";
import { titledBlocks, type Writer } from "../source.ts";
import { spansOf } from "../spans.ts";
import { Flow, MARGIN, TEXT_WIDTH } from "./flow.ts";
import { drawTable } from "./table.ts";

type BlockOf<Type> = Extract<DocumentBlock, { type: Type }>;

const [BODY_SIZE, CODE_SIZE] = [10, 8.5];
const BLOCK_GAP = 8;
const INDENT = 14;
const CODE_PADDING = 6;
const LONGEST_BOOKMARK = 200;

export const write: Writer = (source) => {
  const flow = new Flow(source);
  const bookmark = bookmarksIn(flow);
  for (const block of titledBlocks(source)) {
    if (block.type === "heading") drawHeading(flow, block, source.losses, bookmark);
    else drawBlock(flow, block, source.losses);
    flow.gap(BLOCK_GAP);
  }
  return flow.finish();
};

/** Adds each heading to the reader's outline, under the last one of a higher level. */
function bookmarksIn({ canvas }: Flow) {
  let open: { level: number; item: PDFKit.PDFOutline }[] = [];
  return (level: number, text: string) => {
    open = open.filter((above) => above.level < level);
    const parent = open.at(-1)?.item ?? canvas.document.outline;
    open.push({ level, item: parent.addItem(headOf(text, LONGEST_BOOKMARK)) });
  };
}

function drawHeading(
  flow: Flow,
  { level, inlines }: BlockOf<"heading">,
  losses: Losses,
  bookmark: ReturnType<typeof bookmarksIn>,
): void {
  const spans = spansOf(inlines, losses, { bold: true });
  const size = HEADING_SIZES[level - 1] ?? BODY_SIZE;
  const lines = linesOf(flow.shaper, spans, size, TEXT_WIDTH);
  flow.gap(size / 2);
  // It stays with the start of what it heads.
  flow.need((Math.min(lines.length, 4) * size + 4 * BODY_SIZE) * LEADING);
  bookmark(level, inlineText(spans));
  flow.write(lines, { x: MARGIN, width: TEXT_WIDTH });
  flow.gap(-BLOCK_GAP / 2);
}

function drawBlock(flow: Flow, block: Exclude<DocumentBlock, BlockOf<"heading">>, losses: Losses): void {
  const { canvas, shaper } = flow;
  switch (block.type) {
    case "paragraph":
      flow.write(linesOf(shaper, spansOf(block.inlines, losses), BODY_SIZE, TEXT_WIDTH), {
        x: MARGIN,
        width: TEXT_WIDTH,
      });
      break;
    case "quote": {
      const width = TEXT_WIDTH - 2 * INDENT;
      const bar = startsFromRight(inlineText(block.inlines)) ? MARGIN + TEXT_WIDTH - 3 : MARGIN;
      const lines = linesOf(shaper, spansOf(block.inlines, losses), BODY_SIZE, width);
      flow.write(lines, { x: MARGIN + INDENT, width, ink: INK.muted }, (height) =>
        canvas.fill(bar, flow.y, 3, height, INK.rule),
      );
      break;
    }
    case "list": {
      const isRtl = startsFromRight(inlineText(block.items[0]?.inlines ?? []));
      drawItems(flow, block.items, { losses, isRtl, isOrdered: block.ordered === true, depth: 0, indent: 0 });
      break;
    }
    case "table":
      drawTable(flow, [block.columns, ...block.rows], losses);
      break;
    case "code": {
      const width = TEXT_WIDTH - 2 * CODE_PADDING;
      const lines = linesOf(
        shaper,
        spansOf([{ text: block.text }], losses, { code: true }),
        CODE_SIZE,
        width,
        "ltr",
      );
      flow.write(lines, { x: MARGIN + CODE_PADDING, width }, (height, index) => {
        const above = index === 0 ? CODE_PADDING / 2 : 0;
        canvas.fill(MARGIN, flow.y - above, TEXT_WIDTH, above + height + CODE_PADDING / 2, INK.shade);
      });
      flow.gap(CODE_PADDING);
      break;
    }
    case "divider":
      flow.need(BLOCK_GAP);
      canvas.fill(MARGIN, flow.y + BLOCK_GAP / 2, TEXT_WIDTH, 0.75, INK.rule);
      flow.y += BLOCK_GAP;
      break;
    case "page_break":
      flow.turnPage();
  }
}

interface Nesting {
  losses: Losses;
  isOrdered: boolean;
  isRtl: boolean;
  depth: number;
  indent: number;
}

function drawItems(flow: Flow, items: DocumentListItem[], nesting: Nesting): void {
  const { losses, isOrdered, isRtl, depth, indent } = nesting;
  const direction = isRtl ? "rtl" : "ltr";
  const markerOf = (number: number) => [
    { text: isOrdered ? `${number}.` : `${BULLETS[depth % BULLETS.length]}`, style: {} },
  ];
  const gutter = Math.max(extentOf(flow.shaper, markerOf(items.length), BODY_SIZE).line + 6, INDENT);
  const width = TEXT_WIDTH - indent - gutter;
  const [markerX, textX] = isRtl ? [MARGIN + width, MARGIN] : [MARGIN + indent, MARGIN + indent + gutter];

  for (const [index, { inlines, children = [] }] of items.entries()) {
    const markers = linesOf(flow.shaper, markerOf(index + 1), BODY_SIZE, gutter, direction);
    const lines = linesOf(flow.shaper, spansOf(inlines, losses), BODY_SIZE, width, direction);
    flow.write(lines, { x: textX, width }, (_, line) => {
      const marker = markers[line];
      if (marker) flow.canvas.write(marker, { x: markerX, y: flow.y, width: gutter });
    });
    flow.gap(2);
    // Past half the page, deeper items keep their room instead of moving in.
    drawItems(flow, children, {
      ...nesting,
      depth: depth + 1,
      indent: Math.min(indent + gutter, TEXT_WIDTH / 2),
    });
  }
}
