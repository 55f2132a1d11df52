import { button, type Content, hidden, html, linkButton, notice, panel } from "svc/console";
import { counted, listOf, quoted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Import } from "../../../generated/types.ts";
import { undoButtons } from "../../workspace/index.ts";
import { changesPanel, figures, problemsPanel, warningsNotice } from "./findings.ts";
import { humanised } from "./labels.ts";
import { backToImports, describedKind, kindName, kindNamed, statusBadge } from "./parts.ts";
import { inPlainWords } from "./wording.ts";

const reportOn = async (page: Visit) => (await page.call("import_get", { import_id: page.params.id })).import;

export const reportPage: ConsolePage = {
  path: "/imports/:id",
  async show(page) {
    const report = await reportOn(page);
    const { filename, status, progress, counts, columns = [], dry_run, error, content_withheld } = report;
    const { title, labels, list } = await describedKind(
      page,
      kindName(report.kind, report.options?.objectTypeKey),
    );
    const head = {
      title: filename || "Import",
      lead: [statusBadge(report), ` ${humanised(title)}`],
      back: backToImports(page),
    };
    if (report.approval) {
      const card = html`<a href="${page.url(`/approvals/${report.approval.id}`)}">its card</a>`;
      return {
        ...head,
        body: notice("warn", html`It goes on once an owner approves ${card}.`),
        refreshSeconds: 5,
      };
    }
    if (status === "checking" || status === "importing") {
      const extent = progress.total > 0 && html` value="${progress.done}" max="${progress.total}"`;
      const bar = html`<p><progress aria-label="Progress"${extent}></progress></p>`;
      const waiting = notice("info", "This page reloads until it is done, and you need not wait here.");
      return { ...head, body: [bar, waiting], refreshSeconds: 1 };
    }

    const leftOut = columns.filter(({ field }) => field === null).map(({ name }) => quoted(name));
    const isImported = !dry_run && counts.created + counts.updated + counts.unchanged > 0;
    const next = nextStep(page, report);
    const steps = html`<div class="row">${[
      next,
      isImported && list && linkButton(`See the ${title}`, list, next ? undefined : "primary"),
      linkButton("Back to the columns and options", page.url(`/imports/${report.id}/preview`)),
    ]}</div>`;
    const summary = panel(dry_run ? "What would happen" : "What happened", [
      figures({
        Rows: counts.rows,
        New: counts.created,
        Updated: counts.updated,
        Unchanged: counts.unchanged,
        "Merged into others": counts.merged || undefined,
        Skipped: counts.skipped || undefined,
        "Bad rows": counts.invalid,
      }),
      leftOut.length > 0 && html`<p class="muted">Columns left out: ${listOf(leftOut, "and")}.</p>`,
      !content_withheld && steps,
    ]);
    const body = content_withheld
      ? [summary, notice("warn", content_withheld)]
      : [
          error && notice("bad", inPlainWords(error, labels)),
          dry_run && notice("info", "This was a dry run. Nothing has changed."),
          summary,
          warningsNotice(labels, report.warnings),
          problemsPanel(labels, columns, report.problems),
          changesPanel(labels, report.changes, counts.updated),
        ];
    const buttons = await undoButtons(page, { import_id: report.id });
    return { ...head, buttons, body: html`<div class="stack import">${body}</div>` };
  },
  actions: {
    async start(page, form) {
      const { kind, artifact_id, options } = await reportOn(page);
      const input = { ...options, artifact_id, skip_invalid: form.has("skip_invalid") };
      const started = await page.call(kindNamed(page, "import", kind).tool, input);
      return { redirect: page.url(`/imports/${started.import.id}`) };
    },
  },
};

/** After a dry run, or an import that its bad rows stopped. */
function nextStep(page: Visit, { dry_run, status, counts, progress, options }: Import): Content {
  const hasBadRows = counts.invalid > 0;
  const isLeft = status === "failed" ? hasBadRows && !options?.skip_invalid : dry_run;
  if (!isLeft || progress.total === 0 || counts.invalid + counts.skipped >= counts.rows) return undefined;
  return page.form("start", [
    hasBadRows && hidden("skip_invalid", "yes"),
    button(hasBadRows ? `Import, skip ${counted(counts.invalid, "bad row")}` : "Import", {
      style: "primary",
    }),
  ]);
}
