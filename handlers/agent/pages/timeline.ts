import { badge, type Content, html, jsonBlock, revealed, textBlock, time } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { RunDetail, SessionEvent } from "../../../generated/types.ts";
import { statusBadge } from "./parts.ts";

const SHOWN = 500;

const SPEAKERS: Record<string, string> = {
  user_message: "Goal",
  guidance: "Guidance",
  assistant_message: "Agent",
};

/** The run's own events, and the start of each child. Only the latest are kept. */
async function eventsOf(page: Visit, { session_id, run_id, child_run_ids }: RunDetail) {
  const own: SessionEvent[] = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const { events, next_cursor }: { events: SessionEvent[]; next_cursor: string | null } = await page.call(
      "agent_session_events_list",
      { session_id, cursor, limit: 200 },
    );
    own.push(
      ...events.filter(
        (event) =>
          event.run_id === run_id || (event.type === "child_run" && child_run_ids.includes(event.run_id)),
      ),
    );
    cursor = next_cursor;
  }
  return { events: own.slice(-SHOWN), earlier: Math.max(own.length - SHOWN, 0) };
}

function entryOf(
  page: Visit,
  run: RunDetail,
  { type, run_id, text, status = "", tool = "an unknown tool", input, approval_id }: SessionEvent,
): Content {
  const words = text === undefined ? html` <span class="muted">Withheld</span>` : textBlock(text);
  if (type === "child_run" && run_id !== run.run_id)
    return html`<strong><a href="${page.url(`/runs/${run_id}`)}">Child run</a></strong>${words}`;
  if (type === "tool_call" && run.content_withheld) return html`Calls <code>${tool}</code>`;
  if (type === "tool_call")
    return html`<details><summary>Calls <code>${tool}</code></summary>${jsonBlock(input ?? {})}</details>`;
  // Only a failure is shown. Its status is the error's code, which is in capitals.
  if (type === "tool_result")
    return /^[A-Z]/.test(status) && html`<code>${tool}</code> ${badge(status, "bad")} ${text}`;
  if (type === "approval")
    return html`<a href="${page.url(`/approvals/${approval_id}`)}">${revealed(text ?? "Card")}</a> ${statusBadge(status)}`;
  if (type === "run_status") return html`${statusBadge(status)} ${text}`;
  return html`<strong>${SPEAKERS[type] ?? "Goal"}</strong>${words}`;
}

export async function timeline(page: Visit, run: RunDetail): Promise<Content> {
  const { events, earlier } = await eventsOf(page, run);
  const items = events.map((event) => {
    const entry = entryOf(page, run, event);
    return entry && html`<li><div>${entry}</div><span class="muted">${time(event.at)}</span></li>`;
  });
  return html`${earlier > 0 && html`<p class="muted">${earlier} earlier events are left out. <code>svc session events ${run.session_id}</code> has them all.</p>`}<ol class="lines timeline">${items}</ol>`;
}
