import { button, type Content, type Form, hidden, html, pager, type Redirect, table } from "svc/console";
import { counted } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";

export async function leftBehindBody(page: Visit): Promise<Content> {
  const { members, next_cursor } = await page.call("artifact_left_behind_list", {
    cursor: page.query.cursor,
  });
  return [
    html`<p class="muted">Deactivated members' restricted files. If you take them over, you own and can read them, and their member does not get them back by returning. It leaves a receipt.</p>`,
    table(
      members,
      [
        { label: "Member", cell: ({ email }) => email },
        { label: "Files and folders", cell: ({ count }) => count, isNumber: true },
        { label: "Action", cell: ({ user_id }) => takeOverForm(page, user_id) },
      ],
      "No deactivated member has left a restricted file.",
    ),
    pager(page, next_cursor),
  ];
}

/** It is behind a disclosure, since one stray click could not be undone. */
function takeOverForm(page: Visit, memberId: string): Content {
  const fields = [hidden("member_id", memberId), button("Take over for good", { style: "danger" })];
  return html`<details class="confirm"><summary class="button small">Take over</summary>${page.form("takeOver", fields)}</details>`;
}

export async function takeOver(page: Visit, form: Form): Promise<Redirect> {
  const { count } = await page.call("artifact_take_over", { member_id: form.text("member_id") });
  return {
    redirect: page.url("/files", { show: "mine" }),
    notice: `You took over ${counted(count, "item")}.`,
  };
}
