import { button, type Content, facts, formKey, hidden, html, notice, onceFor, panel } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Import } from "../../../generated/types.ts";
import { undoButtons } from "../../workspace/index.ts";
import { changesPanel, findings, kindNamed, statusBadge } from "./parts.ts";

const reportOn = async (page: Visit) => (await page.call("import_get", { import_id: page.params.id })).import;

export const reportPage: ConsolePage = {
  path: "/imports/:id",
  async show(page) {
    const report = await reportOn(page);
    const { filename, status, progress, counts, columns = [], dry_run, content_withheld } = report;
    const title = filename || "Import";
    const lead = [statusBadge(report), ` ${report.kind}`];
    if (report.approval) {
      const card = html`<a href="${page.url(`/approvals/${report.approval.id}`)}">its card</a>`;
      return {
        title,
        lead,
        body: notice("warn", html`It goes on once an owner approves ${card}.`),
        refreshSeconds: 5,
      };
    }
    if (status === "checking" || status === "importing") {
      const extent = progress.total > 0 && html` value="${progress.done}" max="${progress.total}"`;
      const bar = html`<p><progress aria-label="Progress"${extent}></progress></p>`;
      const waiting = notice("info", "This page reloads until it is done, and you need not wait here.");
      return { title, lead, body: [bar, waiting], refreshSeconds: 1 };
    }
    const leftOut = columns.filter(({ field }) => field === null).map(({ name }) => name);
    const figures = facts({
      Rows: counts.rows,
      Created: counts.created,
      Updated: counts.updated,
      Unchanged: counts.unchanged,
      "Merged into others": counts.merged,
      Skipped: counts.skipped,
      Bad: counts.invalid,
      "Columns left out": leftOut.join(", ") || undefined,
    });
    const body = [
      dry_run && notice("info", "Nothing has changed."),
      panel(dry_run ? "What would happen" : "What happened", figures),
      content_withheld
        ? notice("warn", content_withheld)
        : [
            findings(report.error, report.warnings, report.problems),
            changesPanel(report.changes, counts.updated),
            nextStep(page, report),
          ],
    ];
    return { title, lead, buttons: await undoButtons(page, { import_id: report.id }), body };
  },
  actions: {
    async start(page, form) {
      const { kind, artifact_id, options } = await reportOn(page);
      const input = { ...options, artifact_id, skip_invalid: form.has("skip_invalid") };
      const started = await page.call(kindNamed(page, "import", kind).tool, input, onceFor(form, input));
      return { redirect: page.url(`/imports/${started.import.id}`) };
    },
  },
};

/** After a dry run, or an import that its bad rows stopped. */
function nextStep(page: Visit, { dry_run, status, counts, progress, options }: Import): Content {
  const hasBadRows = counts.invalid > 0;
  const isLeft = status === "failed" ? hasBadRows && !options?.skip_invalid : dry_run;
  if (!isLeft || progress.total === 0) return undefined;
  return page.form("start", [
    formKey(page),
    hasBadRows && hidden("skip_invalid", "yes"),
    button(hasBadRows ? "Import all but the bad rows" : "Import", { style: "primary" }),
  ]);
}
