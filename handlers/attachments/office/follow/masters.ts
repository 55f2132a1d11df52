import { descendantsOf, passagesIn, type XmlElement } from "../../../formats/index.ts";
import type { Editor } from "../editor.ts";

/** The other placeholders of a master only prompt whoever adds a slide. */
const SHOWN_PLACEHOLDERS = ["hdr", "ftr", "dt"];

function isShown(shape: XmlElement): boolean {
  return descendantsOf(shape, "p:ph").every(({ attributes }) =>
    SHOWN_PLACEHOLDERS.includes(attributes.type ?? ""),
  );
}

/** What masters and layouts put on slides, notes pages and handouts. */
export function followInMasters(editor: Editor): void {
  const { office } = editor;
  const masters = ["slideMaster", "notesMaster", "handoutMaster"].flatMap((type) =>
    office.related(office.main, type),
  );
  const layouts = masters.flatMap((master) => office.related(master, "slideLayout"));
  for (const part of new Set([...masters, ...layouts])) {
    if (!part.isXml) continue;
    const shapes = [...part.elements("p:spTree")].flatMap(({ children }) => children.filter(isShown));
    for (const passage of passagesIn(office, part, shapes)) editor.followInPassage("master", passage);
  }
}
