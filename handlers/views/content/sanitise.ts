import type { Element, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import { safeStyles } from "./styles.ts";

const names = (list: string) => list.split(/\s+/);

/** Text, tables and bars. Any other element gives way to its children, and no attribute can hold a URL. */
const SCHEMA: Schema = {
  tagNames:
    names(`abbr article aside b blockquote br caption code col colgroup dd del details div dl dt em figcaption
    figure footer h1 h2 h3 h4 h5 h6 header hr i ins li main mark meter ol p pre progress s section small span strong sub
    summary sup table tbody td tfoot th thead time tr u ul`),
  attributes: {
    "*": names("className id style title lang dir role ariaLabel ariaHidden"),
    td: names("colSpan rowSpan"),
    th: names("colSpan rowSpan scope"),
    col: ["span"],
    details: ["open"],
    meter: names("value min max low high optimum"),
    progress: names("value max"),
  },
  /** These go with all that is in them, which is no text for a reader. */
  strip: names(
    "head script style template noscript noembed noframes iframe object svg math textarea select title",
  ),
  allowComments: false,
  allowDoctypes: false,
  clobber: [],
  required: {},
};

function* elementsIn(node: Nodes): Iterable<Element> {
  if (node.type === "element") yield node;
  if ("children" in node) for (const child of node.children) yield* elementsIn(child);
}

function textIn(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textIn).join("") : "";
}

interface Page {
  body: string;
  styles: string;
}

/** What is left of a model's HTML once it can run nothing, send nothing and fetch nothing. Undefined if no text is. */
export function sanitise(untrusted: string): Page | undefined {
  try {
    return safePage(fromHtml(untrusted));
  } catch (error) {
    // It is nested deeper than the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function safePage(tree: Nodes): Page | undefined {
  const sheets = [...elementsIn(tree)].filter(({ tagName }) => tagName === "style");
  const safe = sanitize(tree, SCHEMA);
  if (textIn(safe).trim() === "") return undefined;
  for (const { properties } of elementsIn(safe)) {
    if (properties.style)
      properties.style = safeStyles(String(properties.style), "declarationList") || undefined;
  }
  return {
    body: toHtml(safe, { characterReferences: { useNamedReferences: true } }).trim(),
    styles: sheets.map((sheet) => safeStyles(textIn(sheet), "stylesheet")).join(""),
  };
}
