import { isDeepStrictEqual } from "node:util";
import { ToolError } from "svc";
import {
  button,
  type Content,
  type Form,
  hidden,
  html,
  input,
  linkButton,
  notice,
  panel,
  type View,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, DocumentBlock } from "../../../generated/types.ts";
import { type Clash, mergeBlocks, runMarkdownTask } from "../markdown/index.ts";
import { prose } from "./content/blocks.ts";
import { isEditable, setBlocks } from "./edit.ts";
import { inheritanceOf, onlyMe } from "./folder.ts";
import { artifactIfVisible, artifactOf, fileUrl } from "./parts.ts";

/** As a browser sends it. That is half of what a form may carry, which leaves room to write more. */
const LONGEST_TEXT = 2 * 2 ** 20;

const GUIDE: [write: string, get: string][] = [
  ["# Heading, ## Smaller heading", "Headings"],
  ["**bold**, *italic*, ~~struck~~, <u>underlined</u>", "Emphasis"],
  ["[our site](https://example.com)", "A link"],
  ["- one\n- two", "Bullets"],
  ["1. first\n2. second", "A numbered list"],
  ["| Item | Price |\n| --- | --- |\n| Design | 640 |", "A table"],
  ["> Their words", "A quote"],
  ["---", "A line across the page"],
  ["[Page break]", "A new page"],
];

const blocksOf = ({ canonical_payload }: Artifact) => canonical_payload?.blocks ?? [];
const turnOf = ({ workspace }: Visit) => ({ workspaceId: workspace.id });

export const newDocumentPage: ConsolePage = {
  path: "/files/new",
  show: (page) => newDocumentView(page, page.refused?.form),
  actions: {
    async create(page, form) {
      const { blocks, notes } = await runMarkdownTask(
        "fromMarkdown",
        { text: form.text("text") },
        turnOf(page),
      );
      if (form.has("preview")) return newDocumentView(page, form, preview(blocks, notes));
      const { artifact } = await page.call("artifact_create", {
        kind: "block_document",
        title: form.text("title").trim(),
        parent_folder_id: page.query.in,
        inheritance_mode: inheritanceOf(form),
        canonical_payload: { blocks },
      });
      return { redirect: fileUrl(page, artifact.id), notice: ["The document is saved.", ...notes].join(" ") };
    },
  },
};

async function newDocumentView(page: Visit, typed?: Form, above?: Content): Promise<View> {
  if (!page.mayCall("artifact_create"))
    throw new ToolError("FORBIDDEN", "You may read files, but not add any.");
  const folderId = page.query.in ?? null;
  const folder = folderId === null ? undefined : await artifactIfVisible(page, folderId);
  const fields = [
    input({ name: "title", label: "Name", isRequired: true, value: typed?.text("title") }),
    textBox(typed?.text("text") ?? ""),
    onlyMe(typed),
    buttons(button("Save", { style: "primary" }), fileUrl(page, folderId)),
  ];
  return {
    title: "New document",
    back: { label: folder?.title ?? "Files", href: fileUrl(page, folderId) },
    body: [above, panel(undefined, page.form("create", fields, { className: "stack" }))],
  };
}

class Conflict extends ToolError {
  readonly clashes: Clash[];
  readonly revisionId: string;

  constructor(clashes: Clash[], revisionId: string) {
    super(
      "REVISION_CONFLICT",
      "Someone changed the same passages while you were writing, so nothing is saved yet. Your text is still below.",
    );
    this.clashes = clashes;
    this.revisionId = revisionId;
  }
}

export const editDocumentPage: ConsolePage = {
  path: "/files/:id/edit",
  async show(page) {
    if (page.refused) return editView(page, page.refused.form);
    const artifact = await artifactOf(page);
    const back = { redirect: fileUrl(page, artifact.id) };
    if (artifact.kind !== "block_document" || !isEditable(page, artifact))
      return { ...back, notice: "This cannot be edited as text." };
    const text = await runMarkdownTask("toMarkdown", blocksOf(artifact), turnOf(page));
    if (new URLSearchParams({ text }).toString().length > LONGEST_TEXT)
      return { ...back, notice: "This document is too long to edit in one piece. Use Find and replace." };
    return editor(page, artifact, { text, base: artifact.base_revision_id as string });
  },
  actions: {
    async save(page, form) {
      const baseId = form.text("base_revision_id");
      const base = blocksOf(await artifactOf(page, page.params.id, baseId));
      const { blocks: mine, notes } = await runMarkdownTask(
        "fromMarkdown",
        {
          text: form.text("text"),
          base,
          revisionId: baseId,
        },
        turnOf(page),
      );
      if (form.has("preview")) return editView(page, form, preview(mine, notes));

      const current = await artifactOf(page);
      const [theirs, revisionId] = [blocksOf(current), current.base_revision_id as string];
      const { blocks, clashes } = mergeBlocks(
        base,
        mine,
        theirs,
        form.text("keep") === "mine" ? "mine" : "both",
      );
      if (clashes.length > 0 && form.text("seen_revision_id") !== revisionId)
        throw new Conflict(clashes, revisionId);
      const redirect = fileUrl(page, current.id);
      if (isDeepStrictEqual(blocks, theirs))
        return { redirect, notice: ["Nothing was changed.", ...notes].join(" ") };
      await setBlocks(page, revisionId, blocks, form.optional("summary"));
      const saved =
        revisionId === baseId
          ? "Saved."
          : "Saved, together with the changes that were made while you were writing.";
      return { redirect, notice: [saved, ...notes].join(" ") };
    },
  },
};

/** The text stays on the page even if the document has gone out of reach. */
async function editView(page: Visit, typed: Form, above?: Content): Promise<View> {
  const artifact = await artifactIfVisible(page, page.params.id as string);
  const draft = {
    text: typed.text("text"),
    base: typed.text("base_revision_id"),
    summary: typed.text("summary"),
  };
  return editor(page, artifact, draft, above);
}

function editor(
  page: Visit,
  artifact: Artifact | undefined,
  { text, base, summary }: { text: string; base: string; summary?: string },
  above?: Content,
): View {
  const conflict = page.refused?.error instanceof Conflict ? page.refused.error : undefined;
  const save = conflict
    ? [
        hidden("seen_revision_id", conflict.revisionId),
        button("Save and keep both", { style: "primary" }),
        button("Save mine instead", { style: "danger", name: "keep", value: "mine" }),
      ]
    : button("Save", { style: "primary" });
  const fields = [
    hidden("base_revision_id", base),
    textBox(text),
    input({
      name: "summary",
      label: "What changed",
      hint: "Optional. It is shown in the history.",
      value: summary,
    }),
    buttons(save, fileUrl(page, page.params.id as string)),
  ];
  return {
    title: "Edit the document",
    back: { label: artifact?.title ?? "Files", href: fileUrl(page, artifact?.id ?? null) },
    body: [
      above,
      conflict && clashesPanel(conflict.clashes),
      panel(undefined, page.form("save", fields, { className: "stack" })),
    ],
  };
}

function clashesPanel(clashes: Clash[]): Content {
  const side = (who: string, block?: DocumentBlock) =>
    html`<div class="stack"><h3>${who}</h3>${block ? prose([block]) : html`<p class="muted">Deleted</p>`}</div>`;
  return panel("Changed by both of you", [
    clashes.map(
      ({ mine, theirs }) =>
        html`<div class="columns wide clash">${side("Theirs", theirs)}${side("Yours", mine)}</div>`,
    ),
    html`<p class="hint">Keeping both puts yours after theirs. Either way, their other changes stay, and their version is in the history.</p>`,
  ]);
}

function preview(blocks: DocumentBlock[], notes: string[]): Content {
  return [
    notice("info", ["This is a preview, and is not saved yet.", ...notes].join(" ")),
    panel(undefined, prose(blocks)),
  ];
}

function textBox(text: string): Content {
  const guide = GUIDE.map(([write, get]) => html`<dt>${get}</dt><dd><pre>${write}</pre></dd>`);
  return html`<label class="field"><span class="label">Text</span><textarea name="text" class="mono" rows="20" dir="auto">\n${text}</textarea></label>
<details class="guide"><summary>How to format it (Markdown)</summary><dl class="facts">${guide}</dl>
<p class="hint">An empty line starts a new paragraph. A line that starts with “[Kept” stands for a part that cannot be shown here: move or delete the whole line. Colours and other formatting that you do not see here are kept.</p></details>`;
}

function buttons(save: Content, cancelUrl: string): Content {
  return html`<div class="row">${save}${button("Preview", { name: "preview", value: "1" })}${linkButton("Cancel", cancelUrl)}</div>`;
}
