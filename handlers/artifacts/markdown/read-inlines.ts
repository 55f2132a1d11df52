import type { DocumentInline, DocumentInlines } from "../../../generated/types.ts";
import { sameJson } from "./pairs.ts";
import type { Token } from "./parser.ts";

/** The mark that each element gives, whether it is written as a tag or with delimiters. */
const MARKS = new Map(
  Object.entries({
    strong: "bold",
    b: "bold",
    em: "italic",
    i: "italic",
    u: "underline",
    s: "strike",
    del: "strike",
    code: "code",
  }),
);

/** Neighbours with the same marks become one. */
export function joined(inlines: DocumentInlines): DocumentInlines {
  const all: DocumentInlines = [];
  for (const inline of inlines) {
    const last = all.at(-1);
    if (last?.text && inline.text && sameJson(last.marks, inline.marks)) last.text += inline.text;
    else all.push({ ...inline });
  }
  return all;
}

/** `note` is told of anything that is kept in another form than it was written in. */
export function readInlines(tokens: Token[], note: (text: string) => void): DocumentInlines {
  const inlines: DocumentInlines = [];
  const open: string[] = [];
  let link: string | null = null;
  const add = (text: string, more?: DocumentInline["marks"]) => {
    const marks = { ...Object.fromEntries(open.map((mark) => [mark, true])), ...(link && { link }), ...more };
    // In one order however they were nested, so that texts can be compared as JSON.
    const sorted = Object.entries(marks).sort(([a], [b]) => (a < b ? -1 : 1));
    if (text !== "") inlines.push({ text, marks: Object.fromEntries(sorted) });
  };
  const turn = (tag: string, isOn: boolean) => {
    const mark = MARKS.get(tag) as string;
    if (isOn) open.push(mark);
    else open.splice(open.lastIndexOf(mark), 1);
  };

  for (const token of withTagsPaired(tokens)) {
    const { type, tag, nesting, content } = token;
    if (
      type === "softbreak" ||
      type === "hardbreak" ||
      (type === "html_inline" && /^<br ?\/?>$/i.test(content))
    )
      add("\n");
    else if (type === "code_inline") add(content, { code: true });
    else if (type === "image") {
      note("A picture is kept as a link.");
      const address = token.attrGet("src");
      // A picture that is itself a link has two addresses, and each needs words of its own.
      if (link) add(`${content || link} `);
      add(link ? "(picture)" : content || (address ?? ""), { link: address });
    } else if (tag === "a") link = nesting === 1 ? token.attrGet("href") : null;
    else if (nesting === 0) add(content);
    else turn(tag, nesting === 1);
    if (token.attrGet("title")) note("A link's tooltip is left out.");
  }
  return joined(inlines);
}

/** A tag counts only if it gives a mark and has its partner. Any other is text. */
function withTagsPaired(tokens: Token[]): Token[] {
  const waiting = new Map<string, Token[]>([...MARKS.keys()].map((tag) => [tag, []]));
  for (const token of tokens) {
    if (token.type !== "html_inline") continue;
    const [, slash, tag = ""] = /^<(\/?)(\w+)>$/.exec(token.content.toLowerCase()) ?? [];
    const opening = slash ? waiting.get(tag)?.pop() : void waiting.get(tag)?.push(token);
    if (!opening) continue;
    Object.assign(opening, { tag, nesting: 1 });
    Object.assign(token, { tag, nesting: -1 });
  }
  return tokens;
}
