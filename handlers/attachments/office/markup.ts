import { isDeclaration, type XmlElement } from "../../formats/index.ts";

export const KEEP_SPACES = { "xml:space": "preserve" };

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const entity = (character: string) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

export function escapedText(text: string): string {
  return text.replace(/[&<>\r]/g, entity);
}

export type Attributes = Record<string, string | undefined>;

function attribute(name: string, value: string | undefined): string {
  return value === undefined ? "" : ` ${name}="${value.replace(/[&<>"\t\n\r]/g, entity)}"`;
}

function attributesXml(attributes: Attributes): string {
  let xml = "";
  for (const name in attributes) xml += attribute(name, attributes[name]);
  return xml;
}

function tag(name: string, attributes: string, content: string): string {
  return content === "" ? `<${name}${attributes}/>` : `<${name}${attributes}>${content}</${name}>`;
}

/** A new element in the namespace of `model`, under the file's own prefix, to stand in it or in its place. */
export function elementLike(
  model: XmlElement,
  localName: string,
  content = "",
  attributes: Attributes = {},
): string {
  const prefix = model.writtenName.slice(0, model.writtenName.indexOf(":") + 1);
  let declarations = "";
  for (const name in model.attributes)
    if (isDeclaration(name)) declarations += attribute(name, model.attributes[name]);
  return tag(prefix + localName, declarations + attributesXml(attributes), content);
}

/** The same element with other content. An attribute given as undefined is removed. */
export function refilled(element: XmlElement, content: string, attributes: Attributes = {}): string {
  return tag(element.writtenName, attributesXml({ ...element.attributes, ...attributes }), content);
}

export function startTagWith(element: XmlElement, attributes: Attributes): string {
  const close = element.contentStart === element.end ? "/>" : ">";
  return `<${element.writtenName}${attributesXml({ ...element.attributes, ...attributes })}${close}`;
}
