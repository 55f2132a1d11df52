import type {
  CanonicalPayload,
  DocumentBlock,
  DocumentCell,
  DocumentInlines,
  DocumentListItem,
} from "../../../generated/types.ts";

export const inlineText = (inlines: DocumentInlines) => inlines.map(({ text }) => text).join("");

export function cellInlines(cell: DocumentCell): DocumentInlines {
  if (typeof cell !== "object") return [{ text: String(cell) }];
  return Array.isArray(cell) ? cell : cell.inlines;
}

function itemLines(items: DocumentListItem[], indent = ""): string[] {
  return items.flatMap(({ inlines, children = [] }) => [
    `${indent}- ${inlineText(inlines)}`,
    ...itemLines(children, `${indent}  `),
  ]);
}

function blockLines(block: DocumentBlock): string[] {
  if ("inlines" in block) return [inlineText(block.inlines)];
  if (block.type === "list") return itemLines(block.items);
  if (block.type === "table")
    return [block.columns, ...block.rows].map((row) =>
      row.map((cell) => inlineText(cellInlines(cell))).join("\t"),
    );
  return block.type === "code" ? [block.text] : [];
}

/** Leaves out a title that only repeated the Artifact's, which would otherwise outlive a rename. */
export const searchableText = (payload: CanonicalPayload, echoedTitle?: string | null) =>
  plainText(payload.title === echoedTitle ? { ...payload, title: undefined } : payload);

/** All that a payload says, without its formatting. */
export function plainText({
  title,
  blocks = [],
  sheets = [],
  slides = [],
  fields = [],
}: CanonicalPayload): string {
  return [
    title,
    ...blocks.flatMap(blockLines),
    ...sheets.flatMap(({ name, rows }) => [name, rows.map((row) => row.join("\t")).join("\n")]),
    ...slides.flatMap(({ title, subtitle, bullets = [], notes }) => [
      title,
      subtitle,
      bullets.join("\n"),
      notes,
    ]),
    ...fields.flatMap(({ label, help, options }) => [label, help, options?.join("\t")]),
  ]
    .filter(Boolean)
    .join("\n");
}
