import { button, html, input, linkButton, pager, panel, select, table, time } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { sendUpload, TAKES_UPLOADS } from "../../artifacts/index.ts";
import { warningsNotice } from "./findings.ts";
import { humanised, Labels } from "./labels.ts";
import { backToImports, kindChoices, kindName, kindNamed, statusBadge } from "./parts.ts";

export const importsPage: ConsolePage = {
  path: "/imports",
  nav: { label: "Import and export", group: "Records", order: 90 },
  upload: TAKES_UPLOADS,
  show: async (page) => ({
    title: "Import and export",
    body: [
      html`<div class="columns wide">${await importForm(page)}${await exportForm(page)}</div>`,
      page.mayCall("import_list") && (await history(page)),
    ],
  }),
  actions: {
    async upload(page, form) {
      // The file may hold what other members are denied, such as invoices.
      const id = await sendUpload(page, form, { inheritance_mode: "restricted" });
      return { redirect: page.url(`/imports/new/${id}`, { kind: form.text("kind") }) };
    },
    async export(page, form) {
      const { tool, objectTypeKey } = kindNamed(page, "export", form.text("kind"));
      const format = form.text("format") === "json" ? "json" : "csv";
      const { file, warnings } = await page.call(tool, { objectTypeKey, format });
      const link = html`<p>${linkButton(`Download ${file.filename}`, file.url, "primary")}</p>`;
      const body = [warningsNotice(new Labels(undefined), warnings), link];
      return {
        title: "The export is ready",
        lead: "Its link works for 15 minutes.",
        back: backToImports(page),
        body,
      };
    },
  },
};

const wantedKind = ({ refused, query }: Visit) =>
  refused?.form.text("kind") ?? kindName(query.kind, query.objectTypeKey);

async function importForm(page: Visit) {
  const choices = await kindChoices(page, "import");
  if (choices.length === 0 || !page.mayCall(TAKES_UPLOADS.tool)) return undefined;
  const hint = "CSV, TSV, XLSX or JSON, up to 100 MiB. You see how it is read before anything changes.";
  const fields = [
    select({ name: "kind", label: "What it holds", choices, value: wantedKind(page) }),
    input({ name: "file", label: "File", type: "file", hint, isRequired: true }),
    button("Upload", { style: "primary" }),
  ];
  return panel("Import", page.form("upload", fields, { className: "stack", hasFile: true }));
}

async function exportForm(page: Visit) {
  const choices = await kindChoices(page, "export");
  const formats = [
    { value: "csv", label: "CSV, for a spreadsheet" },
    { value: "json", label: "JSON, for a program" },
  ];
  const fields = [
    select({ name: "kind", label: "What to export", choices, value: wantedKind(page) }),
    select({ name: "format", label: "Format", choices: formats, value: page.refused?.form.text("format") }),
    button("Export"),
  ];
  return choices.length > 0 && panel("Export", page.form("export", fields, { className: "stack" }));
}

async function history(page: Visit) {
  const { imports, next_cursor } = await page.call("import_list", { cursor: page.query.cursor });
  const listed = table(
    imports,
    [
      {
        label: "File",
        cell: ({ id, filename }) =>
          html`<a href="${page.url(`/imports/${id}`)}">${filename || "Not shown to you"}</a>`,
      },
      { label: "Holds", cell: ({ kind }) => humanised(kind) },
      { label: "Status", cell: statusBadge },
      { label: "Rows", cell: ({ counts }) => counts.rows, isNumber: true },
      { label: "Started", cell: ({ created_at }) => time(created_at) },
    ],
    "Nothing has been imported yet.",
  );
  return html`<section class="stack import"><h2>Earlier imports</h2>${listed}${pager(page, next_cursor)}</section>`;
}
