import { childOf, descendantsOf, type Part, type XmlElement } from "../../../formats/index.ts";
import type { Revision } from "../revision.ts";
import type { DocumentData } from "./document-data.ts";

const BINDINGS = ["w:dataBinding", "w15:dataBinding"];
/** Other controls keep a date, a picture or a whole document in their data, which a replacement could corrupt. */
const TEXT_CONTROLS = ["w:text", "w:comboBox", "w:dropDownList"];

const propertiesOf = (control: XmlElement) => childOf(control, "w:sdtPr")?.children ?? [];

function textOf(control: XmlElement, edited?: Map<XmlElement, string>): string {
  return descendantsOf(control, "w:t")
    .map((element) => edited?.get(element) ?? element.text)
    .join("");
}

/** On opening, Word refills a bound content control from its data, and takes a placeholder's text for a prompt. */
export class ContentControls {
  readonly #revision: Revision;
  readonly #data: DocumentData;
  readonly #edited = new Map<XmlElement, { part: Part; texts: Map<XmlElement, string> }>();

  constructor(revision: Revision, data: DocumentData) {
    this.#revision = revision;
    this.#data = data;
  }

  readonly noteEdit = (part: Part, element: XmlElement, text: string): void => {
    for (let outer = element.parent; outer; outer = outer.parent) {
      if (outer.name !== "w:sdt") continue;
      const properties = propertiesOf(outer);
      for (const property of properties)
        if (property.name === "w:showingPlcHdr") this.#revision.replace(part, property, "");
      if (!properties.some(({ name }) => BINDINGS.includes(name))) continue;
      const texts = this.#edited.get(outer)?.texts ?? new Map();
      this.#edited.set(outer, { part, texts: texts.set(element, text) });
    }
  };

  /** Gives the control's data afterwards, if that is text. */
  followInData(control: XmlElement): string | undefined {
    const properties = propertiesOf(control);
    const binding = properties.find(({ name }) => BINDINGS.includes(name));
    const isText = properties.some(({ name }) => TEXT_CONTROLS.includes(name));
    return binding && this.#data.followInBound(binding, (value) => isText || value === textOf(control));
  }

  /** After the last edit. A control stays bound only if its data says what it shows. */
  release(): void {
    for (const [control, { part, texts }] of this.#edited) {
      const areAllText = [...texts.keys()].every(({ name }) => name === "w:t");
      if (this.followInData(control) === textOf(control, texts) && areAllText) continue;
      for (const property of propertiesOf(control))
        if (BINDINGS.includes(property.name)) this.#revision.replace(part, property, "");
    }
  }
}
