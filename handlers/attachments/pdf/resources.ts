import { type PDFContext, type PDFDict, PDFName, type PDFObject } from "@cantoo/pdf-lib";
import { sealed } from "./content.ts";
import { asDict, at, inherited, newStream, pageContentOf, put } from "./objects.ts";

/** A copy of a dictionary of resources, to add to. The original may serve other pages. */
export class Resources {
  readonly dict: PDFDict;
  readonly #copies = new Map<string, PDFDict>();
  readonly #names = new Map<PDFObject, string>();
  #count = 0;

  constructor(context: PDFContext, original?: PDFObject) {
    this.dict = asDict(original)?.clone() ?? context.obj({});
  }

  /** Gives the name, slash and all, by which content can use the object. */
  add(category: string, object: PDFObject): string {
    const known = this.#names.get(object);
    if (known) return known;
    let entries = this.#copies.get(category);
    if (!entries) {
      entries = asDict(at(this.dict, category))?.clone() ?? this.dict.context.obj({});
      this.#copies.set(category, entries);
      put(this.dict, category, entries);
    }
    let name: PDFName;
    do name = PDFName.of(`Svc${++this.#count}`);
    while (entries.has(name));
    entries.set(name, object);
    this.#names.set(object, name.toString());
    return name.toString();
  }
}

export function setPageContent(page: PDFDict, content: string, resources: Resources): void {
  put(page, "Contents", page.context.register(newStream(page.context.obj({}), content)));
  put(page, "Resources", resources.dict);
}

/** Draws over what the page has, in its own coordinates. */
export function drawOnPage(page: PDFDict, draw: (resources: Resources) => string): void {
  const resources = new Resources(page.context, inherited(page, "Resources"));
  setPageContent(page, sealed(pageContentOf(page)) + draw(resources), resources);
}
