import { passagesOf } from "../../formats/index.ts";
import type { Editor } from "./editor.ts";
import { ContentControls } from "./follow/content-controls.ts";
import { DocumentData } from "./follow/document-data.ts";
import { followInMasters } from "./follow/masters.ts";
import { followInStories } from "./follow/stories.ts";
import { rewritePassage } from "./passages.ts";

/** Edits a DOCX or a PPTX. */
export function editDocument(editor: Editor): void {
  const { office, matcher, revision, addresses } = editor;
  const data = new DocumentData(editor);
  const controls = new ContentControls(revision, data);
  for (const passage of passagesOf(office)) {
    const changes = passage.isSpare ? matcher.changesInSpare(passage.text) : matcher.changesIn(passage.text);
    if (changes.length === 0) continue;
    rewritePassage(revision, passage, changes, controls.noteEdit);
    addresses.addShown(passage.text, changes);
  }
  controls.release();
  if (office.kind.format === "docx") followInStories(editor, data, controls);
  else followInMasters(editor);
}
