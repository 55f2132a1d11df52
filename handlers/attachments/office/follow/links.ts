import type { Editor } from "../editor.ts";

/** Only hyperlinks follow. A linked picture, template or workbook is a file that the edit did not rename. */
export function followInLinks(editor: Editor): void {
  for (const part of editor.office.parts) {
    if (!/\.rels$/i.test(part.name) || !part.isXml) continue;
    for (const relationship of part.elements(":Relationship")) {
      const { Type = "", TargetMode } = relationship.attributes;
      if (TargetMode === "External" && Type.endsWith("/hyperlink"))
        editor.followInAttributes("link", part, relationship, { Target: editor.addresses.rewrite });
    }
  }
}
