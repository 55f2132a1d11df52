// The parts that a preview and a report share.

import { badge, type Content, html, notice, panel, table } from "svc/console";
import type { ImportChange, ImportColumn, ImportProblem, ImportSample } from "../../../generated/types.ts";
import type { Labels } from "./labels.ts";
import { inPlainWords } from "./wording.ts";

/** More would not fit beside each other, so the other fields share a last column. */
const MOST_COLUMNS = 8;

const OUTCOMES = {
  created: badge("New", "good"),
  updated: badge("Updated", "info"),
  unchanged: badge("Unchanged"),
};

/** Counts, large. Those that are undefined are left out. */
export function figures(counts: Record<string, number | undefined>): Content {
  const items = Object.entries(counts).map(
    ([label, count]) =>
      count !== undefined && html`<div><dt>${label}</dt><dd>${count.toLocaleString("en")}</dd></div>`,
  );
  return html`<dl class="import-figures">${items}</dl>`;
}

export function warningsNotice(labels: Labels, warnings: string[] = []): Content {
  const items = warnings.map((warning) => html`<li>${inPlainWords(warning, labels)}</li>`);
  return items.length > 0 && notice("warn", html`<ul class="import-warnings">${items}</ul>`);
}

export function problemsPanel(
  labels: Labels,
  columns: ImportColumn[] = [],
  problems: ImportProblem[] = [],
): Content {
  // A problem with a field that has no column names the field.
  const headerOf = (column: string) =>
    columns.some(({ name }) => name === column) ? column : labels.of(column);
  const listed = table(
    problems,
    [
      { label: "Line", cell: ({ line }) => line },
      { label: "Column", cell: ({ column }) => column && headerOf(column) },
      { label: "Reason", cell: ({ reason }) => inPlainWords(reason, labels) },
    ],
    "",
  );
  return problems.length > 0 && panel("Bad rows", listed);
}

/** `updated` counts all the records that would change, of which only the first are listed. */
export function changesPanel(labels: Labels, changes: ImportChange[] = [], updated = 0): Content {
  const rows = changes.flatMap(({ fields, ...record }) =>
    fields.map((change, at) => ({ ...change, record: at === 0 ? record : undefined })),
  );
  const listed = table(
    rows,
    [
      { label: "Line", cell: ({ record }) => record?.line },
      { label: "Record", cell: ({ record }) => record && (record.name ?? "Without a name") },
      { label: "Field", cell: ({ field }) => labels.of(field) },
      { label: "Old value", cell: ({ field, before }) => labels.value(field, before) },
      { label: "New value", cell: ({ field, after }) => labels.value(field, after) },
    ],
    "",
  );
  const rest =
    updated > changes.length && notice("info", `These are the first ${changes.length} of ${updated}.`);
  return changes.length > 0 && panel("Records that would change", [rest, listed]);
}

export function sampleTable(labels: Labels, sample: ImportSample): Content {
  type Row = ImportSample[number];
  const all = sample.flatMap(({ fields }) => fields);
  // An amount says its currency itself.
  const isRepeated = ({ field, value }: Row["fields"][number]) =>
    labels.isCurrency(field) &&
    all.some((other) => labels.isNumber(other.field) && other.value.endsWith(` ${value}`));
  const names = labels.sorted(all.filter((one) => !isRepeated(one)).map(({ field }) => field));
  const own = names.slice(0, names.length > MOST_COLUMNS ? MOST_COLUMNS - 1 : undefined);
  const others = ({ fields }: Row) =>
    fields
      .filter(({ field }) => names.includes(field) && !own.includes(field))
      .map(
        ({ field, value }) =>
          html`<div><span class="muted">${labels.of(field)}</span> ${labels.value(field, value)}</div>`,
      );
  const columns = [
    {
      label: "Line",
      cell: ({ line, outcome }: Row) => html`<span class="import-line">${line} ${OUTCOMES[outcome]}</span>`,
    },
    ...own.map((name) => ({
      label: labels.of(name),
      isNumber: labels.isNumber(name),
      cell: ({ fields }: Row) =>
        labels.value(name, fields.find(({ field }) => field === name)?.value ?? null),
    })),
    ...(own.length < names.length ? [{ label: "More", cell: others }] : []),
  ];
  return html`<div class="import-sample">${table(sample, columns, "")}</div>`;
}
