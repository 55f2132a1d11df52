import { facts, html, notice, panel } from "svc/console";
import type { ConsolePage } from "../../../generated/handlers.ts";
import { findings, statusBadge } from "./parts.ts";

export const reportPage: ConsolePage = {
  path: "/imports/:id",
  async show(page) {
    const { import: report } = await page.call("import_get", { import_id: page.params.id });
    const { filename: title, status, progress, counts, columns = [], dry_run } = report;
    const lead = [statusBadge(report), ` ${report.kind}`];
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
      dry_run && notice("info", "Nothing has changed. Go back a page to import the file."),
      panel(dry_run ? "What would happen" : "What happened", figures),
      findings(report.error, report.warnings, report.problems),
    ];
    return { title, lead, body };
  },
};
