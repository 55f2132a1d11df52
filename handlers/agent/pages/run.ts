import { ToolError } from "svc";
import {
  button,
  type Content,
  facts,
  formKey,
  html,
  linkButton,
  notice,
  onceFor,
  panel,
  revealed,
  table,
  textarea,
  twoLines,
} from "svc/console";
import { counted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { RunDetail } from "../../../generated/types.ts";
import { undoButtons } from "../../workspace/index.ts";
import { crownsText, statusBadge, typed } from "./parts.ts";
import { timeline } from "./timeline.ts";

const isEnded = (status: string) => ["completed", "failed", "cancelled"].includes(status);

const cancelButton = (page: Visit, status: string) =>
  !isEnded(status) &&
  page.mayCall("run_cancel") &&
  page.form("cancel", button("Cancel run", { style: "danger" }));

function summary(
  page: Visit,
  { status, working_style, effort, budgets, spend, parent_run_id }: RunDetail,
): Content {
  return facts({
    Status: statusBadge(status),
    "Working style": `${working_style}${budgets.dryRun ? ", as a dry run" : ""}`,
    Effort: effort,
    Spend: `${crownsText(spend.crowns)} in ${counted(spend.steps, "step")}`,
    "Part of": parent_run_id && html`<a href="${page.url(`/runs/${parent_run_id}`)}">Its parent run</a>`,
  });
}

function cardsOf(page: Visit, { approvals }: RunDetail): Content {
  const mayDecide = page.mayCall("approval_decide");
  const columns = [
    {
      label: "Card",
      cell: ({ id, summary }) => html`<a href="${page.url(`/approvals/${id}`)}">${revealed(summary)}</a>`,
    },
    { label: "State", cell: ({ state, warning }) => twoLines(statusBadge(state), revealed(warning ?? "")) },
  ] satisfies Parameters<typeof table<RunDetail["approvals"][number]>>[1];
  const review =
    mayDecide &&
    approvals.some(({ state }) => state === "pending") &&
    html`<div class="row">${linkButton("Review the waiting cards", page.url("/approvals"), "primary")}</div>`;
  return approvals.length > 0 && panel("Cards", [table(approvals, columns, ""), review]);
}

function messageForm(page: Visit, run: RunDetail): Content {
  const [action, label, hint] = isEnded(run.status)
    ? ["reply", "Reply", "It starts a new run, which knows this one."]
    : [
        "guide",
        "Guidance",
        `The agent reads it ${run.status === "awaiting_approval" ? "once its cards are decided" : "before its next step"}. It cannot approve a card.`,
      ];
  const field = textarea({
    name: "message",
    label,
    hint,
    value: typed(page, "message"),
    isRequired: true,
    rows: 3,
  });
  return panel(
    undefined,
    page.form(
      action,
      [formKey(page), field, html`<div class="row">${button("Send", { style: "primary" })}</div>`],
      { className: "stack" },
    ),
  );
}

export const runPage: ConsolePage = {
  path: "/runs/:id",
  async show(page) {
    const run_id = page.params.id as string;
    const found = await page.call("run_get", { run_id }).catch((error) => {
      if (error instanceof ToolError && error.code === "FORBIDDEN") return error;
      throw error;
    });
    // An owner can cancel a run that they may not read.
    if (found instanceof ToolError) {
      const { status } = await page.call("run_status", { run_id });
      return {
        title: "Run",
        buttons: [await undoButtons(page, { run_id }), cancelButton(page, status)],
        body: [facts({ Status: statusBadge(status) }), notice("warn", found.message)],
      };
    }

    const { run } = found;
    const mayWrite =
      run.member_id === page.member.id &&
      page.mayCall("run_guide") &&
      !(run.parent_run_id && isEnded(run.status));
    // A reload would wipe what is being typed, so a page that follows the run has no field.
    const isFollowing =
      ["queued", "running"].includes(run.status) && page.query.guide === undefined && !page.refused;
    return {
      title: "Run",
      buttons: [
        mayWrite &&
          isFollowing &&
          linkButton("Give guidance", `${page.url(page.path, { guide: "1" })}#message`),
        await undoButtons(page, { run_id }),
        cancelButton(page, run.status),
      ],
      refreshSeconds: isFollowing ? 2 : undefined,
      body: [
        panel(undefined, summary(page, run)),
        run.content_withheld && notice("warn", run.content_withheld),
        cardsOf(page, run),
        panel("Timeline", await timeline(page, run)),
        mayWrite && !isFollowing && html`<div id="message">${messageForm(page, run)}</div>`,
      ],
    };
  },
  actions: {
    async guide(page, form) {
      const input = { run_id: page.params.id, message: form.text("message") };
      await page.call("run_guide", input, onceFor(form, input));
      return { redirect: page.url(page.path), notice: "The agent will read it before its next step." };
    },
    async reply(page, form) {
      const { session_id } = (await page.call("run_get", { run_id: page.params.id })).run;
      const input = { session_id, message: form.text("message") };
      const { run_id } = await page.call("agent_session_turn_start", input, onceFor(form, input));
      return { redirect: page.url(`/runs/${run_id}`) };
    },
    async cancel(page) {
      await page.call("run_cancel", { run_id: page.params.id, reason: `${page.member.email} cancelled it.` });
      return { redirect: page.url(page.path) };
    },
  },
};
