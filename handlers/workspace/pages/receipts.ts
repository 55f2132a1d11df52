import {
  badge,
  type Content,
  filters,
  html,
  pager,
  select,
  type Tone,
  table,
  time,
  twoLines,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Outcome, StoredReceipt } from "../../../generated/types.ts";
import { keyChoices, keyLabel } from "./key-choices.ts";

const TONES: Record<Outcome, Tone> = {
  ok: "good",
  approval_required: "info",
  described: "info",
  refused: "warn",
  failed: "bad",
};
const ANY = { value: "", label: "Any" };

export const receiptsPage: ConsolePage = {
  path: "/receipts",
  nav: { label: "Receipts", group: "Settings", order: 30, tool: "receipt_list" },
  async show(page) {
    const { key_id, tool, outcome, reads, cursor } = page.query;
    const [{ receipts, next_cursor }, keys] = await Promise.all([
      page.call("receipt_list", {
        key_id,
        tool,
        outcome: outcome as Outcome,
        cursor,
        hide_console_reads: reads !== "shown",
      }),
      keyChoices(page),
    ]);
    const tools = [...page.catalog.tools.values()]
      .filter(({ module }) => page.mayUse(module))
      .map(({ name }) => name);
    const outcomes = Object.keys(TONES).map((value) => ({ value, label: value.replaceAll("_", " ") }));
    return {
      title: "Receipts",
      lead: "Who called what, and how it ended. Newest first.",
      body: [
        filters(page, [
          select({ name: "key_id", label: "Key", choices: [ANY, ...keys], value: key_id }),
          select({ name: "tool", label: "Tool", choices: [ANY, ...tools.sort()], value: tool }),
          select({ name: "outcome", label: "Outcome", choices: [ANY, ...outcomes], value: outcome }),
          select({
            name: "reads",
            label: "Console reads",
            choices: [
              { value: "", label: "Hidden" },
              { value: "shown", label: "Shown" },
            ],
            value: reads,
          }),
        ]),
        table(
          receipts,
          [
            { label: "When", cell: ({ at }) => time(at) },
            {
              label: "Tool",
              cell: (receipt) =>
                html`<code>${receipt.tool}</code> <span class="muted">${receipt.risk}</span>`,
            },
            {
              label: "Outcome",
              cell: (receipt) => twoLines(badge(receipt.outcome, TONES[receipt.outcome]), receipt.error_code),
            },
            { label: "Who", cell: (receipt) => receipt.member_email ?? "The operator" },
            { label: "Through", cell: (receipt) => through(page, receipt) },
            {
              label: "Request",
              cell: ({ request_id }) =>
                html`<details><summary>Id</summary><code>${request_id}</code></details>`,
            },
          ],
          "No receipt matches.",
        ),
        pager(page, next_cursor),
      ],
    };
  },
};

function through(page: Visit, { key_id, key_name, door }: StoredReceipt): Content {
  const doorName = door.replaceAll("_", " ");
  if (!key_id) return doorName;
  return html`<a href="${page.url("/receipts", { key_id })}">${keyLabel(key_id, key_name)}</a> <span class="muted">${doorName}</span>`;
}
