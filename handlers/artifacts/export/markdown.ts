import type {
  DocumentBlock,
  DocumentCell,
  DocumentInlines,
  DocumentListItem,
} from "../../../generated/types.ts";
import { cellInlines } from "../content/text.ts";
import type { Losses } from "./losses.ts";
import { inlineMarkdown } from "./markdown-inlines.ts";
import { titledBlocks, type Writer } from "./source.ts";
import { spansOf } from "./spans.ts";

/** CommonMark, with GitHub's tables and strikethrough. */
export const write: Writer = (source) => {
  const parts: string[] = [];
  let listsInARow = 0;
  for (const block of titledBlocks(source)) {
    const part = blockMarkdown(block, source.losses, listsInARow % 2 === 1);
    if (part === "") continue;
    parts.push(part);
    listsInARow = block.type === "list" ? listsInARow + 1 : 0;
  }
  return `${parts.join("\n\n")}\n`;
};

/** Two lists in a row would join, unless one has the other kind of marker. */
export function blockMarkdown(
  block: DocumentBlock,
  losses: Pick<Losses, "printable">,
  hasOtherMarker: boolean,
): string {
  const text = (inlines: DocumentInlines) => inlineMarkdown(spansOf(inlines, losses));
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${text(block.inlines).replace(/(?<=\s)#(?=#*$)/, "\\#")}`;
    case "paragraph":
      return text(block.inlines);
    case "quote":
      return `> ${text(block.inlines)}`;
    case "list": {
      const [bullet, dot] = hasOtherMarker ? "*)" : "-.";
      const lines = (items: DocumentListItem[], indent: string): string[] =>
        items.flatMap(({ inlines, children = [] }, index) => {
          const marker = `${indent}${block.ordered ? `${index + 1}${dot}` : bullet} `;
          // A bare hyphen would underline the item above it as a heading.
          return [marker + (text(inlines) || "&nbsp;"), ...lines(children, " ".repeat(marker.length))];
        });
      return lines(block.items, "").join("\n");
    }
    case "table": {
      if (block.columns.length === 0) return "";
      const row = (cells: DocumentCell[]) =>
        `| ${block.columns.map((_, column) => text(cellInlines(cells[column] ?? ""))).join(" | ")} |`;
      return [row(block.columns), `|${" --- |".repeat(block.columns.length)}`, ...block.rows.map(row)].join(
        "\n",
      );
    }
    case "code": {
      const longest = (block.text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
      const fence = "`".repeat(longest + 1);
      const language = /^[\w+#.-]+$/.exec(block.language ?? "")?.[0] ?? "";
      return `${fence}${language}\n${losses.printable(block.text)}\n${fence}`;
    }
    case "divider":
      return "---";
    case "page_break":
      return '<div style="break-after: page"></div>';
  }
}
