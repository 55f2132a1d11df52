import { attributeOf, localNameOf, type Part, type XmlElement } from "../../../formats/index.ts";
import type { Editor } from "../editor.ts";
import { escapedText, refilled } from "../markup.ts";
import type { PlaceKind } from "../places.ts";

const PROPERTY_PARTS = [
  "core-properties",
  "extended-properties",
  "extendedProperties",
  "custom-properties",
  "customProperties",
];
/** The elements that hold Word's own text properties, by the names that fields use. */
const PROPERTIES = new Map([
  ...["title", "subject", "keywords", "category", "company", "manager"].map((name) => [name, name] as const),
  ["author", "creator"],
  ["comments", "description"],
]);
/** The only XPath that Word writes: `/ns0:order[1]/ns0:client[1]`, which may end in `/@name`. */
const STEP = /^(@?)(?:[^:[\]/]+:)?([^:[\]/]+)(?:\[(\d+)\])?$/;

interface Store {
  kind: PlaceKind;
  part: Part;
  root: XmlElement;
  id: string | undefined;
}

/** The custom XML and properties that a Word document shows. Only a value that something shows is edited. */
export class DocumentData {
  readonly #editor: Editor;
  #stores: Store[] | undefined;
  /** By element, the values that have followed: its attributes by name, and its text under the empty name. */
  readonly #followed = new Map<XmlElement, Map<string, string>>();
  readonly #changed = new Map<XmlElement, Part>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Gives the value afterwards, or undefined if the binding leads to none that `isText` accepts. */
  followInBound(binding: XmlElement, isText: (value: string) => boolean): string | undefined {
    const id = attributeOf(binding, "w:storeItemID")?.toUpperCase();
    const named = this.#allStores().filter((store) => id && store.id === id);
    for (const store of named.length > 0 ? named : this.#allStores()) {
      const node = nodeAt(store.root, attributeOf(binding, "w:xpath") ?? "");
      if (node) return isText(node.value) ? this.#follow(store, node.element, node.attribute) : undefined;
    }
    return undefined;
  }

  followInProperty(name: string, mayBeCustom: boolean): void {
    const key = name.toLowerCase();
    if (!mayBeCustom && !PROPERTIES.has(key)) return;
    for (const store of this.#allStores().filter(({ kind }) => kind === "property"))
      for (const property of store.root.children) {
        const [value] = property.children;
        if (localNameOf(property.name).toLowerCase() === PROPERTIES.get(key) && !value)
          this.#follow(store, property);
        else if (mayBeCustom && property.attributes.name?.toLowerCase() === key && value?.name === ":lpwstr")
          this.#follow(store, value);
      }
  }

  /** After the last field and control, since several may show attributes of one element. */
  write(): void {
    const { revision } = this.#editor;
    for (const [element, part] of this.#changed) {
      const { "": text, ...attributes } = Object.fromEntries(this.#followed.get(element) ?? []);
      if (text === undefined) revision.setAttributes(part, element, attributes);
      else revision.replace(part, element, refilled(element, escapedText(text), attributes));
    }
  }

  #follow({ kind, part }: Store, element: XmlElement, attribute = ""): string {
    const values = this.#followed.get(element) ?? new Map<string, string>();
    this.#followed.set(element, values);
    const known = values.get(attribute);
    if (known !== undefined) return known;
    const value = attribute ? (element.attributes[attribute] ?? "") : element.text;
    const rewritten = this.#editor.plainText(value);
    values.set(attribute, rewritten?.text ?? value);
    if (!rewritten) return value;
    this.#editor.record(kind, part, rewritten.changes);
    this.#changed.set(element, part);
    return rewritten.text;
  }

  #allStores(): Store[] {
    const { office } = this.#editor;
    const storesOf = (kind: PlaceKind, parts: Part[]) =>
      parts
        .filter(({ isXml }) => isXml)
        .map((part) => {
          const [properties] = office.related(part, "customXmlProps").filter(({ isXml }) => isXml);
          const root = properties?.root();
          const id = root?.attributes[attributeNamed(root, "itemID") ?? ""]?.toUpperCase();
          return { kind, part, root: part.root(), id };
        });
    this.#stores ??= [
      ...storesOf("bound_data", office.related(office.main, "customXml")),
      ...storesOf(
        "property",
        PROPERTY_PARTS.flatMap((type) => office.related(undefined, type)),
      ),
    ];
    return this.#stores;
  }
}

function attributeNamed({ attributes }: XmlElement, localName: string): string | undefined {
  return Object.keys(attributes).find((name) => localNameOf(name) === localName);
}

function nodeAt(
  root: XmlElement,
  path: string,
): { element: XmlElement; attribute?: string; value: string } | undefined {
  let element: XmlElement | undefined;
  for (const step of path.split("/").slice(1)) {
    const [, isAttribute, name = "", position = "1"] = STEP.exec(step) ?? [];
    if (isAttribute) {
      const attribute = element && attributeNamed(element, name);
      return element && attribute
        ? { element, attribute, value: element.attributes[attribute] ?? "" }
        : undefined;
    }
    const candidates: XmlElement[] = element?.children ?? [root];
    element = candidates.filter((child) => localNameOf(child.name) === name)[Number(position) - 1];
    if (!element) return undefined;
  }
  return element?.children.length === 0 ? { element, value: element.text } : undefined;
}
