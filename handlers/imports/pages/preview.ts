import { isDeepStrictEqual } from "node:util";
import { ToolError } from "svc";
import {
  button,
  type Content,
  type Form,
  hidden,
  html,
  notice,
  panel,
  type Redirect,
  type View,
} from "svc/console";
import { counted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ImportLayout } from "../../../generated/types.ts";
import { takesCurrency } from "../registries.ts";
import { type Choices, choicesIn, choicesOf, currencyProblem, optionsFor, parsedChoices } from "./choices.ts";
import { columnMenus, columnsAsChosen } from "./columns.ts";
import { changesPanel, figures, problemsPanel, sampleTable, warningsNotice } from "./findings.ts";
import { conventionsOf, type OptionErrors, optionFields } from "./options.ts";
import { backToImports, describedKind, kindChoices, kindName, kindNamed } from "./parts.ts";
import { inPlainWords, optionAskedBy } from "./wording.ts";

/** Servers limit a URL's length, so more choices than this stay in the form. */
const LONGEST_LINK = 4000;
const UNSEEN = "Nothing was imported yet, because you changed how the file is read. Check this new preview.";

/** The file of a preview, and the choices with which that starts. */
interface Subject {
  artifact_id: string;
  choices: Choices;
}

async function preview(page: Visit, { artifact_id, choices }: Subject): Promise<View> {
  const { kind, objectTypeKey, tool } = kindNamed(page, "import", choices.kind);
  const { title, labels } = await describedKind(page, choices.kind);
  const read = await page.call("import_preview", {
    artifact_id,
    kind,
    objectTypeKey,
    ...optionsFor(choices),
    detail: true,
  });
  const { compared, records, invalid, sample = [] } = read;
  const layout = read.layout as ImportLayout;
  const columns = columnsAsChosen(layout, choices);

  const refusal = read.error === null ? undefined : inPlainWords(read.error, labels);
  const asked = optionAskedBy(read.error ?? "");
  const errors: OptionErrors = asked ? { [asked]: refusal } : {};
  errors.currency = currencyProblem(choices) ?? errors.currency;
  const hasClash = columns.some(({ rivals }) => rivals.length > 0);
  const unsettled = hasClash
    ? "Two columns are chosen for one field."
    : (currencyProblem(choices) ?? refusal);
  const obstacle = unsettled ?? (records === 0 ? "It has no row that can be imported." : undefined);

  const options = optionFields({
    choices,
    layout,
    errors,
    kinds: await kindChoices(page, "import"),
    takesCurrency: takesCurrency(page.catalog, tool),
    isRead: !refusal,
  });
  const form = page.form(
    "read",
    [
      hidden("shown", JSON.stringify(choices)),
      !obstacle && hidden("bad_rows", String(invalid)),
      panel("Columns", [
        html`<p class="muted">Each of the file's columns, and the field that it fills.</p>`,
        columnMenus(columns, read.fields, labels),
      ]),
      panel("Options", options),
      buttons(page, choices, obstacle ? undefined : read),
    ],
    { className: "stack" },
  );
  const counts = compared && {
    New: compared.created,
    Updated: compared.updated,
    Unchanged: compared.unchanged,
    "Bad rows": invalid,
  };
  const { timeZone } = page.workspace;
  const isShifted =
    timeZone !== "UTC" && sample.some(({ fields }) => fields.some(({ field }) => labels.isTime(field)));
  const conventions = [
    ...Object.values(conventionsOf(layout)),
    isShifted && `Times that name no zone are read in the workspace's, ${timeZone.replaceAll("_", " ")}.`,
  ];
  const outcome = [
    counts && panel("What would happen", figures(counts)),
    sample.length > 0 &&
      panel(
        sample.length < records
          ? `The first ${sample.length} records, as they will be stored`
          : "As it will be stored",
        [
          sampleTable(labels, sample),
          html`<p class="muted">${conventions.filter(Boolean).join(" ")} <a href="#choices">Change how the file is read</a></p>`,
        ],
      ),
    warningsNotice(labels, read.warnings),
    problemsPanel(labels, read.columns, read.problems),
    changesPanel(labels, read.changes, compared?.updated),
  ];
  return {
    title: `Import ${title}`,
    back: backToImports(page),
    lead: unsettled
      ? undefined
      : `${counted(records, "record")} from ${counted(read.rows, "row")}. Nothing has changed yet.`,
    body: html`<div class="stack import">${[
      obstacle && notice("bad", html`<strong>This file cannot be imported yet.</strong> ${obstacle}`),
      !unsettled && outcome,
      html`<div id="choices">${form}</div>`,
    ]}</div>`,
  };
}

/** Enter presses the first button, so that one changes nothing. */
function buttons(page: Visit, { kind, map }: Choices, ready?: { records: number; invalid: number }): Content {
  const bad = ready?.invalid ?? 0;
  const label =
    ready &&
    `Import ${counted(ready.records, "record")}${bad > 0 ? `, skip ${counted(bad, "bad row")}` : ""}`;
  const starts = label
    ? [
        button("Dry run", { name: "start", value: "dry" }),
        button(label, { style: "primary", name: "start", value: "real" }),
      ]
    : html`<button disabled>Dry run</button><button disabled>Import</button>`;
  const reset = page.url(page.path, { choices: JSON.stringify({ kind }) });
  return html`<div class="row import-buttons">${[
    button("Update preview", { style: ready ? undefined : "primary" }),
    starts,
    Object.keys(map).length > 0 && html`<a href="${reset}">Reset the choices</a>`,
  ]}</div>`;
}

/** Starts only what the form's own preview showed and accepted. Anything else leads to a new preview. */
async function act(page: Visit, form: Form, artifact_id: string): Promise<View | Redirect> {
  const shown = parsedChoices(form.text("shown"));
  const choices = choicesIn(form, shown);
  const isChanged = !isDeepStrictEqual(choices, shown);
  if (isChanged || !form.has("start") || !form.has("bad_rows")) {
    const isUnseen = isChanged && form.has("start");
    const redirect = page.url(page.path, {
      choices: JSON.stringify(choices),
      unseen: isUnseen ? "1" : undefined,
    });
    if (redirect.length <= LONGEST_LINK) return { redirect };
    return flagged(await preview(page, { artifact_id, choices }), isUnseen);
  }
  const { tool, objectTypeKey } = kindNamed(page, "import", shown.kind);
  const { currency, ...options } = optionsFor(shown);
  const wanted = {
    ...options,
    ...(takesCurrency(page.catalog, tool) && { currency }),
    artifact_id,
    objectTypeKey,
    dry_run: form.text("start") === "dry",
    skip_invalid: Number(form.text("bad_rows")) > 0,
  };
  const started = await page.call(tool, wanted);
  return { redirect: page.url(`/imports/${started.import.id}`) };
}

const flagged = (view: View, isUnseen: boolean): View => ({
  ...view,
  body: [isUnseen && notice("warn", UNSEEN), view.body],
});

/** `subjectOf` gives a view while there is no file to read. */
function previewAt(path: string, subjectOf: (page: Visit) => Promise<Subject | View>): ConsolePage {
  return {
    path,
    async show(page) {
      const subject = await subjectOf(page);
      if ("body" in subject) return { ...subject, back: backToImports(page) };
      const { refused, query } = page;
      const linked = query.choices === undefined ? subject.choices : parsedChoices(query.choices);
      const choices = refused ? choicesIn(refused.form, parsedChoices(refused.form.text("shown"))) : linked;
      return flagged(await preview(page, { ...subject, choices }), !refused && query.unseen !== undefined);
    },
    actions: {
      async read(page, form) {
        const subject = await subjectOf(page);
        return "body" in subject ? subject : act(page, form, subject.artifact_id);
      },
    },
  };
}

export const uploadPreviewPage = previewAt("/imports/new/:id", async (page) => {
  const { phase, artifact_id, reason } = await page.call("artifact_upload_status", {
    upload_session_id: page.params.id,
  });
  if (artifact_id)
    return { artifact_id, choices: choicesOf(kindName(page.query.kind, page.query.objectTypeKey)) };
  if (phase === "failed") return { title: "The file was not kept", body: notice("bad", reason) };
  return {
    title: "Checking the file",
    body: notice("info", "This page reloads until that is done."),
    refreshSeconds: 1,
  };
});

/** The way back from a report, with all that its import was started with. */
export const importPreviewPage = previewAt("/imports/:id/preview", async (page) => {
  const { kind, artifact_id, options, content_withheld } = (
    await page.call("import_get", { import_id: page.params.id })
  ).import;
  if (options) return { artifact_id, choices: choicesOf(kindName(kind, options.objectTypeKey), options) };
  throw new ToolError(
    content_withheld ? "FORBIDDEN" : "STATE_CONFLICT",
    content_withheld ?? "This import has not ended yet.",
  );
});
