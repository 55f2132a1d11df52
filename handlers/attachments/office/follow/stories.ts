import type { XmlElement } from "../../../formats/index.ts";
import { atMost, type Editor } from "../editor.ts";
import type { ContentControls } from "./content-controls.ts";
import type { DocumentData } from "./document-data.ts";
import { fieldFollower } from "./fields.ts";

const STORIES = ["header", "footer", "footnotes", "endnotes", "comments"];
const WANTED = ["w:fldChar", "w:instrText", "w:fldSimple", "w:sdt", "w:del", "w:moveFrom", ":textpath"];
const LONGEST_CHOICE = 255;

/** What a Word document keeps between its text: fields, content controls, forms and watermarks. */
export function followInStories(editor: Editor, data: DocumentData, controls: ContentControls): void {
  const { office, plainText } = editor;
  const choice = atMost(LONGEST_CHOICE, plainText);
  const stories = STORIES.flatMap((type) => office.related(office.main, type));
  for (const part of new Set([office.main, ...stories])) {
    const followInField = fieldFollower(editor, data, part);
    const follow = (element: XmlElement): void => {
      const { name } = element;
      if (name === "w:del" || name === "w:moveFrom") return;
      if (name === "w:sdt") controls.followInData(element);
      else if (name === "w:listItem")
        editor.followInAttributes("validation", part, element, { displayText: choice, value: choice });
      else if (name === "w:listEntry")
        editor.followInAttributes("validation", part, element, { val: choice });
      else if (name === ":textpath") editor.followInAttributes("text", part, element, { string: plainText });
      else followInField(element);
      for (const child of element.children) follow(child);
    };
    for (const element of part.elements(...WANTED)) follow(element);
  }
  data.write();
}
