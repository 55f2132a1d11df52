import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PACKAGE_ROOT } from "./folders.ts";

/** A fenced block, which a list may indent, and the comment on the line before it. */
const BLOCK =
  /^(?: *<!-- (?<mark>[^\n]*) -->\n+)?(?<indent> *)```(?<language>\w*)\n(?<body>.*?)^\k<indent>```$/gms;
const PATH_COMMENT = /^(?:#|\/\/|<!--) (\S+\.\w+)(?: -->)?\n/;

const pagesUnderDocs = readdirSync(resolve(PACKAGE_ROOT, "docs"), { recursive: true });

/** Every page of the manual, as a path from the package's root. */
export const PAGES = [
  "README.md",
  ...pagesUnderDocs.flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const readPage = (page) => readFileSync(resolve(PACKAGE_ROOT, page), "utf8");

/** The code blocks of some Markdown, in order. One whose first line is a comment with a path is that `file`. */
export function parseBlocks(markdown) {
  return [...markdown.matchAll(BLOCK)].map(({ groups: { mark, indent, language, body }, index, 0: all }) => {
    const text = body.replace(new RegExp(`^${indent}`, "gm"), "");
    return {
      line: markdown.slice(0, index + all.indexOf("```")).split("\n").length,
      mark,
      language,
      file: PATH_COMMENT.exec(text)?.[1],
      text: text.replace(PATH_COMMENT, ""),
    };
  });
}

/** A page's code blocks that name a language. */
export const blocksIn = (page) => parseBlocks(readPage(page)).filter(({ language }) => language);

/** The files that a page of the manual shows. */
export function filesShownIn(page) {
  return Object.fromEntries(blocksIn(page).flatMap(({ file, text }) => (file ? [[file, text]] : [])));
}
