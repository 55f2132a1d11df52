import { ToolError } from "svc";
import {
  button,
  type Content,
  checkboxes,
  html,
  notice,
  pager,
  panel,
  select,
  table,
  textarea,
  time,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { RunEffort, RunWorkingStyle } from "../../../generated/types.ts";
import { configuredModel } from "../settings.ts";
import { ASKS, crownsText, EFFORTS, NO_MODEL, runBadge } from "./words.ts";

const STYLES = (["autonomous", "collaborative"] as const).map((value) => ({ value, label: ASKS[value] }));

function goalForm(page: Visit): Content {
  const typed = (name: string) => page.refused?.form.text(name);
  const dryRun = {
    value: "yes",
    label: "Dry run",
    hint: "It reads, and only describes what it would change.",
  };
  return page.form(
    "start",
    [
      textarea({
        name: "goal",
        label: "What should the agent do?",
        value: typed("goal"),
        isRequired: true,
        rows: 3,
      }),
      html`<div class="fields">${[
        select({
          name: "working_style",
          label: "When it asks an owner",
          choices: STYLES,
          value: typed("working_style"),
        }),
        select({
          name: "effort",
          label: "Effort",
          choices: Object.entries(EFFORTS).map(([value, label]) => ({ value, label })),
          value: typed("effort") ?? "normal",
        }),
        checkboxes({
          name: "dry_run",
          label: "Trial",
          choices: [dryRun],
          checked: page.refused?.form.all("dry_run") ?? [],
        }),
      ]}</div>`,
      html`<div class="row">${button("Start", { style: "primary" })}</div>`,
    ],
    { className: "stack" },
  );
}

export const runsPage: ConsolePage = {
  path: "/runs",
  nav: { label: "Agent", group: "Overview", order: 5, tool: "run_history" },
  async show(page) {
    const { runs, next_cursor } = await page.call("run_history", { cursor: page.query.cursor });
    const list = table(
      runs,
      [
        {
          label: "Goal",
          cell: ({ run_id, goal }) =>
            html`<a href="${page.url(`/runs/${run_id}`)}">${goal ?? "Not shown to you"}</a>`,
        },
        { label: "Status", cell: ({ status }) => runBadge(status) },
        { label: "Started by", cell: ({ member_email }) => member_email },
        { label: "Started", cell: ({ created_at }) => time(created_at) },
        { label: "Cost", cell: ({ crowns }) => crownsText(crowns), isNumber: true },
      ],
      "No run has been started yet.",
    );
    const hasModel = configuredModel(page.settings) !== undefined;
    const form =
      page.mayCall("run_start") &&
      panel(
        undefined,
        hasModel ? goalForm(page) : html`<fieldset class="agent-off" disabled>${goalForm(page)}</fieldset>`,
      );
    return {
      title: "Agent",
      lead: "It works with your rights, and files a card wherever an owner must decide.",
      body: [
        !hasModel && notice("warn", NO_MODEL),
        form,
        html`<div class="agent">${list}</div>`,
        pager(page, next_cursor),
      ],
    };
  },
  actions: {
    async start(page, form) {
      const goal = form.optional("goal");
      if (!goal) throw new ToolError("INVALID_FIELD", "Say what the agent should do.");
      const input = {
        goal,
        working_style: form.optional("working_style") as RunWorkingStyle,
        effort: form.optional("effort") as RunEffort,
        budgets: form.has("dry_run") ? { dryRun: true } : undefined,
      };
      const { run_id } = await page.call("run_start", input);
      return { redirect: page.url(`/runs/${run_id}`) };
    },
  },
};
