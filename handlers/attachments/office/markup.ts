import { isDeclaration, type XmlElement } from "../../formats/index.ts";

export const KEEP_SPACES = { "xml:space": "preserve" };

const reference = (character: string) => `&#${character.charCodeAt(0)};`;

export function escapedText(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("\r", reference);
}

type Attributes = Record<string, string | undefined>;

function opening(name: string, attributes: Attributes): string {
  let xml = `<${name}`;
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      xml += ` ${key}="${escapedText(value)
        .replaceAll('"', "&quot;")
        .replace(/[\t\n]/g, reference)}"`;
  return xml;
}

function tag(name: string, attributes: Attributes, content: string): string {
  return content === ""
    ? `${opening(name, attributes)}/>`
    : `${opening(name, attributes)}>${content}</${name}>`;
}

/** A new element in the namespace of `model`, under the file's own prefix, to stand in it or in its place. */
export function elementLike(
  model: XmlElement,
  localName: string,
  content = "",
  attributes: Attributes = {},
): string {
  const prefix = model.writtenName.slice(0, model.writtenName.indexOf(":") + 1);
  const declarations = Object.entries(model.attributes).filter(([name]) => isDeclaration(name));
  return tag(prefix + localName, { ...Object.fromEntries(declarations), ...attributes }, content);
}

/** The same element with other content. An attribute given as undefined is removed. */
export function refilled(element: XmlElement, content: string, attributes: Attributes = {}): string {
  return tag(element.writtenName, { ...element.attributes, ...attributes }, content);
}

export function startTagWith(element: XmlElement, attributes: Attributes): string {
  const close = element.contentStart === element.end ? "/>" : ">";
  return opening(element.writtenName, { ...element.attributes, ...attributes }) + close;
}
