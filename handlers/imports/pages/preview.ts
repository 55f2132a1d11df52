import {
  button,
  checkboxes,
  type Form,
  facts,
  formKey,
  hidden,
  html,
  input,
  notice,
  onceFor,
  panel,
  select,
  table,
  type View,
} from "svc/console";
import { counted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { takesCurrency } from "../registries.ts";
import { changesPanel, findings, kindNamed } from "./parts.ts";

/** Only the columns that were changed go into the map, so the others still follow the file. */
function choicesIn(form: Form | undefined) {
  const map = new Map<string, string>();
  for (let at = 0; form?.has(`column.${at}`); at++) {
    const field = form.text(`field.${at}`);
    if (field !== form.text(`guess.${at}`)) map.set(form.text(`column.${at}`), field);
  }
  const [locale, currency, sheet] = ["locale", "currency", "sheet"].map((name) => form?.optional(name));
  return {
    map: Object.fromEntries(map),
    locale,
    currency,
    sheet,
    overwrite: form?.has("overwrite") || undefined,
  };
}

const uploadOf = (page: Visit) => page.call("artifact_upload_status", { upload_session_id: page.params.id });

async function preview(page: Visit, form = page.refused?.form): Promise<View> {
  const { phase, artifact_id, reason } = await uploadOf(page);
  if (phase === "failed") return { title: "The file was not kept", body: notice("bad", reason) };
  if (!artifact_id)
    return {
      title: "Checking the file",
      body: notice("info", "This page reloads until that is done."),
      refreshSeconds: 1,
    };

  const kindName = form?.text("kind") ?? page.query.kind ?? "";
  const { kind, objectTypeKey, tool } = kindNamed(page, "import", kindName);
  const type =
    kind === "records" ? (await page.call("object_type_get", { objectTypeKey })).object_type : undefined;
  const chosen = choicesIn(form);
  const read = await page.call("import_preview", {
    artifact_id,
    kind,
    objectTypeKey,
    ...chosen,
  });
  const known = [...read.fields.map(({ name }) => name), ...read.columns.flatMap(({ field }) => field ?? [])];
  const choices = [{ value: "", label: "(leave out)" }, ...new Set(known)];
  const columns = read.columns.map((column, at) => ({ ...column, at }));
  const mapping = table(
    columns,
    [
      {
        label: "Column",
        cell: ({ name, field, at }) => [
          hidden(`column.${at}`, name),
          // A choice that was made earlier must count as a change again.
          hidden(`guess.${at}`, Object.hasOwn(chosen.map, name) ? "?" : (field ?? "")),
          select({ name: `field.${at}`, label: name, choices, value: field ?? "" }),
        ],
      },
      { label: "First values", cell: ({ examples }) => examples?.join(" · ") },
    ],
    "No columns were found.",
  );
  const text = (name: "locale" | "currency" | "sheet", label: string, hint: string) =>
    input({ name, label, hint, value: chosen[name] });
  const fields = [
    formKey(page),
    hidden("kind", kindName),
    mapping,
    text("locale", "Locale (--locale)", "Only if the file leaves doubt: en-US, en-GB, de-DE and so on."),
    takesCurrency(page.catalog, tool) &&
      text("currency", "Currency (--currency)", "For the rows that name none."),
    text("sheet", "Sheet (--sheet)", "Of a workbook. By default the one that fits best."),
    checkboxes({
      name: "skip_invalid",
      label: "Bad rows",
      choices: [{ value: "yes", label: "Import the others anyway (--skip-invalid)" }],
      checked: form?.all("skip_invalid") ?? [],
    }),
    checkboxes({
      name: "overwrite",
      label: "Stored records",
      choices: [
        {
          value: "yes",
          label: "Trust the file's ids, and replace values that were edited here (--overwrite)",
        },
      ],
      checked: form?.all("overwrite") ?? [],
    }),
    html`<div class="row">${button("Preview again")}${button("Dry run", { name: "start", value: "dry" })}${button("Import", { style: "primary", name: "start", value: "real" })}</div>`,
  ];
  return {
    title: `Import ${type?.name ?? kind.replaceAll("_", " ")}`,
    lead: !read.error && `${counted(read.records, "record")} from ${counted(read.rows, "row")}.`,
    body: [
      findings(read.error, read.warnings, read.problems),
      read.compared &&
        panel(
          "What would happen",
          facts({
            Created: read.compared.created,
            Updated: read.compared.updated,
            Unchanged: read.compared.unchanged,
          }),
        ),
      changesPanel(read.changes, read.compared?.updated),
      panel("Columns", page.form("read", fields, { className: "stack" })),
    ],
  };
}

export const previewPage: ConsolePage = {
  path: "/imports/new/:id",
  show: (page) => preview(page),
  actions: {
    async read(page, form) {
      if (!form.has("start")) return preview(page, form);
      const { tool, objectTypeKey } = kindNamed(page, "import", form.text("kind"));
      const wanted = {
        ...choicesIn(form),
        artifact_id: (await uploadOf(page)).artifact_id ?? undefined,
        objectTypeKey,
        dry_run: form.text("start") === "dry",
        skip_invalid: form.has("skip_invalid"),
      };
      const started = await page.call(tool, wanted, onceFor(form, wanted));
      return { redirect: page.url(`/imports/${started.import.id}`) };
    },
  },
};
