import { ToolError } from "svc/workers";
import type { DocumentBlock, DocumentInlines, DocumentListItem } from "../../../generated/types.ts";
import { parser, type Token } from "./parser.ts";
import { joined, readInlines } from "./read-inlines.ts";

type WithoutId<Block> = Block extends unknown ? Omit<Block, "id"> : never;

/** A block as Markdown gives it, or the number of one that Markdown cannot show. */
export type TypedBlock = WithoutId<DocumentBlock> | { type: "kept"; number: number };

interface Node {
  token: Token;
  children: Node[];
}

const MOST_COLUMNS = 63;
/** The parser drops what lies deeper than 100 levels. */
const DEEPEST = 80;

/** Reads Markdown as blocks. What a document cannot hold is refused by its line, or is named in `notes`. */
export class Reader {
  readonly notes = new Set<string>();
  readonly #lines: string[];
  readonly #earlierLines: ReadonlySet<string>;
  readonly #keptNumbers: ReadonlySet<number>;

  /** The sets describe the text that the editor was opened with. */
  constructor(text: string, earlierLines = new Set<string>(), keptNumbers = new Set<number>()) {
    this.#lines = withPlainSpaces(text.replace(/^\ufeff/, "").split(/\r\n?|\n/));
    this.#earlierLines = earlierLines;
    this.#keptNumbers = keptNumbers;
  }

  blocks(): TypedBlock[] {
    const path: Node[][] = [[]];
    for (const token of parser.parse(this.#lines.join("\n"), {})) {
      const node = { token, children: [] };
      if (token.nesting === -1) path.pop();
      else path.at(-1)?.push(node);
      if (token.nesting === 1 && path.push(node.children) > DEEPEST)
        throw refusal(node, "this is nested too deeply.");
    }
    return (path[0] as Node[]).map((node) => this.#block(node));
  }

  #block(node: Node): TypedBlock {
    const { type, tag, content, info } = node.token;
    switch (type) {
      case "heading_open":
        return { type: "heading", level: Number(tag[1]), inlines: this.#inlines(node) };
      case "paragraph_open":
        return { type: "paragraph", inlines: this.#inlines(node) };
      case "blockquote_open":
        return { type: "quote", inlines: this.#paragraphs(node.children, "quote") };
      case "table_open":
        return this.#table(node);
      case "hr":
        return { type: "divider" };
      case "fence":
      case "code_block": {
        const language = parser.utils.unescapeAll(info).trim() || null;
        return { type: "code", language, text: content.replace(/\n$/, "") };
      }
      case "stand_in":
        if (content === "") return { type: "page_break" };
        if (this.#keptNumbers.has(Number(content))) return { type: "kept", number: Number(content) };
        throw refusal(
          node,
          "this stands for no part of this document. Correct its number, or delete the line.",
        );
      default:
        return { type: "list", ordered: tag === "ol", items: this.#items(node, tag) };
    }
  }

  #inlines({ children }: Node): DocumentInlines {
    return readInlines(children[0]?.token.children ?? [], (note) => this.notes.add(note));
  }

  #paragraphs(nodes: Node[], place: string): DocumentInlines {
    const inlines = nodes.flatMap((node, index) => {
      if (node.token.type !== "paragraph_open")
        throw refusal(
          node,
          `a ${place} can hold only text here. Put this on its own, after an empty line and with nothing in front of it.`,
        );
      return [...(index > 0 ? [{ text: "\n\n", marks: {} }] : []), ...this.#inlines(node)];
    });
    return joined(inlines);
  }

  #items(list: Node, outerTag: string): DocumentListItem[] {
    const start = list.token.attrGet("start");
    // Whoever deletes a list's first item expects the rest to move up. Any other number may have been meant.
    if (start !== null && !this.#earlierLines.has(this.#lineOf(list)))
      throw refusal(
        list,
        `a numbered list starts at 1. Change ${start} to 1, or write ${start}\\. to keep that number as text.`,
      );
    if (list.token.tag !== outerTag)
      this.notes.add("A list inside another has that one's bullets or numbers.");
    return list.children.map(({ children }) => {
      const end = children.findLastIndex(({ token }) => !token.type.endsWith("list_open")) + 1;
      const isBlank = end === 1 && children[0]?.children[0]?.token.content === "&nbsp;";
      return {
        inlines: isBlank ? [] : this.#paragraphs(children.slice(0, end), "list"),
        children: children.slice(end).flatMap((inner) => this.#items(inner, outerTag)),
      };
    });
  }

  #table(table: Node): TypedBlock {
    const lines = table.children.flatMap(({ children }) => children);
    const [columns = [], ...rows] = lines.map(({ children }) => children.map((cell) => this.#inlines(cell)));
    if (columns.length > MOST_COLUMNS) throw refusal(table, `a table has at most ${MOST_COLUMNS} columns.`);
    for (const line of lines) {
      // The parser drops such cells without a word.
      const beyond = this.#lineOf(line)
        .trim()
        .replace(/^\|/, "")
        .split(/(?<!\\)\|/)
        .slice(columns.length);
      if (beyond.some((cell) => cell.trim() !== ""))
        throw refusal(
          line,
          "this row has more cells than the table has headings. Add a heading, or write \\| for a bar inside a cell.",
        );
    }
    if (lines[0]?.children.some(({ token }) => token.attrGet("style")))
      this.notes.add("The alignment of a table's columns is left out.");
    return { type: "table", columns, rows };
  }

  #lineOf({ token }: Node): string {
    return this.#lines[token.map?.[0] ?? 0] as string;
  }
}

/** A keyboard or a word processor may put a no-break space after a heading's or a list's mark, where Markdown takes only a plain one. */
function withPlainSpaces(lines: string[]): string[] {
  const mark = /^[ \u00a0]*(?:#{1,6}|[-*+]|\d+[.)])\u00a0/;
  if (!lines.some((line) => mark.test(line))) return lines;
  const code = parser
    .parse(lines.join("\n"), {})
    .flatMap(({ tag, map }) => (tag === "code" && map ? [map] : []));
  return lines.map((line, index) =>
    line.replace(mark, (start) =>
      code.some(([from, to]) => index >= from && index < to) ? start : start.replaceAll("\u00a0", " "),
    ),
  );
}

function refusal({ token }: Node, problem: string): ToolError {
  return new ToolError("INVALID_FIELD", `Line ${(token.map?.[0] ?? 0) + 1}: ${problem}`);
}
