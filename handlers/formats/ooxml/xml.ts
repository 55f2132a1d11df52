import { SaxesParser } from "saxes";
import { quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { damaged, tooLarge } from "../zip/errors.ts";
import { Scope } from "./namespaces.ts";

const DEEPEST = 256;

export interface XmlElement {
  /** With the prefix that namespaces.ts gives it. */
  name: string;
  writtenName: string;
  /** By their names as written. Use `attributeOf` for one in a namespace. */
  attributes: Record<string, string>;
  scope: Scope;
  parent: XmlElement | undefined;
  children: XmlElement[];
  /** Its own text, with entities and CDATA resolved. */
  text: string;
  /** Offsets in the part's text: just past the start tag, and just past the whole element. */
  contentStart: number;
  end: number;
}

/**
 * Parses a part as it arrives, and yields each outermost element of these names as a tree; without names, the root.
 * Nothing else is kept: such an element's ancestors have no children. With `each`, it yields every element as it closes,
 * with its text and its ancestors but without its children.
 */
export function* elementsIn(
  part: string,
  chunks: Iterable<string>,
  names?: readonly string[] | "each",
): Generator<XmlElement> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const isFlat = names === "each";
  const outermost = new Scope();
  const finished: XmlElement[] = [];
  let open: XmlElement | undefined;
  let wanted: XmlElement | undefined;
  let depth = 0;

  parser.on("doctype", () => {
    throw damaged(`${quoted(part)} has a DTD, which Office files may not`);
  });
  parser.on("opentag", ({ name: writtenName, attributes }) => {
    if (++depth > DEEPEST) throw tooLarge(`${quoted(part)} nests more than ${DEEPEST} levels deep`);
    const scope = (open?.scope ?? outermost).within(attributes);
    const name = scope.nameOf(writtenName);
    const contentStart = parser.position;
    const parent = open;
    open = { name, writtenName, attributes, scope, parent, children: [], text: "", contentStart, end: 0 };
    if (wanted) parent?.children.push(open);
    else if (!isFlat && (!names || names.includes(name))) wanted = open;
  });
  parser.on("closetag", () => {
    if (!open) return;
    open.end = parser.position;
    if (isFlat || open === wanted) {
      finished.push(open);
      wanted = undefined;
    }
    open = open.parent;
    depth--;
  });
  const addText = (text: string) => {
    if (open && (isFlat || wanted)) open.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);

  const parse = (chunk: string | null) => {
    try {
      parser.write(chunk);
    } catch (error) {
      throw error instanceof ToolError ? error : damaged(`${quoted(part)} is not well-formed XML`);
    }
  };
  for (const chunk of chunks) {
    parse(chunk);
    yield* finished.splice(0);
  }
  parse(null);
}

/** The value of an attribute in a namespace, such as `r:id`. */
export function attributeOf({ attributes, scope }: XmlElement, name: string): string | undefined {
  for (const written in attributes)
    if (written.includes(":") && scope.nameOf(written) === name) return attributes[written];
  return undefined;
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

export function descendantsOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) => (child.name === name ? [child] : descendantsOf(child, name)));
}

/** The element and everything in it, in the order of the file. */
export function* treeOf(element: XmlElement): Generator<XmlElement> {
  yield element;
  for (const child of element.children) yield* treeOf(child);
}

export function localNameOf(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}
