import { createRequire } from "node:module";

/** The package has no types of its own. These are the parts of it that are used here. */
export interface Token {
  type: string;
  tag: string;
  nesting: -1 | 0 | 1;
  content: string;
  info: string;
  /** Its first line and the one after its last, from 0. */
  map: [number, number] | null;
  children: Token[] | null;
  attrGet(name: string): string | null;
}

interface BlockState {
  line: number;
  blkIndent: number;
  getLines(begin: number, end: number, indent: number, keepsLineEnd: boolean): string;
  push(type: string, tag: string, nesting: number): Token;
}

type BlockRule = (state: BlockState, line: number, end: number, isLookahead: boolean) => boolean;

interface MarkdownIt {
  parse(text: string, environment: object): Token[];
  disable(rules: string[]): void;
  validateLink(url: string): boolean;
  normalizeLink(url: string): string;
  normalizeLinkText(url: string): string;
  utils: { unescapeAll(text: string): string };
  block: { ruler: { before(rule: string, name: string, add: BlockRule, options: { alt: string[] }): void } };
}

/** A line that stands for a whole block: a page break, or by its number one that Markdown cannot show. */
const STAND_IN = /^\s*\[(?:page break|kept (\d+):[^\]]*)\]\s*$/i;

export const PAGE_BREAK = "[Page break]";
export const keptLine = (number: number, what: string) => `[Kept ${number}: ${what}]`;

const standIn: BlockRule = (state, line, _end, isLookahead) => {
  const match = STAND_IN.exec(state.getLines(line, line + 1, 0, false));
  if (!match || isLookahead) return match !== null;
  state.line = line + 1;
  Object.assign(state.push("stand_in", "", 0), { content: match[1] ?? "", map: [line, line + 1] });
  return true;
};

export const parser: MarkdownIt = createRequire(import.meta.url)("markdown-it")({ html: true });
// Both would swallow text: a block of HTML has no place in a document, and a definition that nothing uses leaves no trace.
parser.disable(["html_block", "reference"]);
parser.validateLink = (url) => /^(?:https?:\/\/|mailto:)/i.test(url);
parser.normalizeLink = parser.normalizeLinkText = (url) => url;
parser.block.ruler.before("table", "stand_in", standIn, { alt: ["paragraph", "blockquote"] });
