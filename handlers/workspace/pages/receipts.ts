import {
  badge,
  type Content,
  facts,
  filters,
  html,
  input,
  pager,
  revealed,
  select,
  type Tone,
  table,
  time,
  twoLines,
} from "svc/console";
import { abridged, purposeOf } from "svc/internal";
import { capitalised } from "svc/internal/text";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Door, Outcome, StoredReceipt } from "../../../generated/types.ts";
import { keyChoices } from "./key-choices.ts";

const OUTCOMES: Record<Outcome, [label: string, tone: Tone]> = {
  ok: ["done", "good"],
  approval_required: ["sent for approval", "info"],
  described: ["only described", "info"],
  refused: ["refused", "warn"],
  failed: ["failed", "bad"],
};
const DOORS: Record<Door, string> = {
  api: "A program",
  first_party: "A signed-in app",
  mcp: "An AI assistant (MCP)",
  agent: "The agent",
  console: "The console",
  operator: "The server's command line",
};
const ANY = { value: "", label: "Any" };
const LONGEST_IN_MENU = 70;

export const receiptsPage: ConsolePage = {
  path: "/receipts",
  nav: { label: "Receipts", group: "Settings", order: 30, tool: "receipt_list" },
  async show(page) {
    const { key_id, tool, outcome, reads, cursor } = page.query;
    const request_id = page.query.request_id?.trim() || undefined;
    const filter = { key_id, tool, outcome: outcome as Outcome, hide_console_reads: reads !== "shown" };
    // An id names one request, which no other filter should hide.
    const { receipts, next_cursor } = await page.call("receipt_list", {
      ...(request_id ? { request_id } : filter),
      cursor,
    });
    const [form, titles] = await Promise.all([receiptFilters(page), cardTitles(page, receipts)]);
    const columns = [
      { label: "When", cell: ({ at }: StoredReceipt) => time(at) },
      {
        label: "What",
        cell: (receipt: StoredReceipt) =>
          twoLines(actionOf(page, receipt.tool), subjectOf(page, receipt, titles)),
      },
      { label: "Outcome", cell: outcomeOf },
      { label: "Who", cell: (receipt: StoredReceipt) => who(page, receipt) },
      { label: "", cell: particulars },
    ];
    const ifEmpty = request_id ? "No receipt has that request id." : "No receipt matches.";
    return {
      title: "Receipts",
      lead: "Who asked for what, and how it ended. Newest first.",
      body: [form, table(receipts, columns, ifEmpty), pager(page, next_cursor)],
    };
  },
};

function actionOf({ catalog }: Visit, name: string): string {
  const tool = catalog.tools.get(name) ?? catalog.off.tools.get(name);
  return tool ? purposeOf(tool) : capitalised(name.replaceAll("_", " "));
}

async function receiptFilters(page: Visit): Promise<Content> {
  const { key_id, tool, outcome, reads, request_id } = page.query;
  const tools = [...page.catalog.tools.values()]
    .filter(({ module }) => page.mayUse(module))
    .map((one) => ({ value: one.name, label: purposeOf(one) }))
    .map(({ value, label }) => ({
      value,
      label: abridged(label, LONGEST_IN_MENU),
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const outcomes = Object.entries(OUTCOMES).map(([value, [label]]) => ({ value, label: capitalised(label) }));
  const shownOrNot = [
    { value: "", label: "Hidden" },
    { value: "shown", label: "Shown" },
  ];
  return filters(page, [
    select({ name: "key_id", label: "Key", choices: [ANY, ...(await keyChoices(page))], value: key_id }),
    select({ name: "tool", label: "What", choices: [ANY, ...tools], value: tool }),
    select({ name: "outcome", label: "Outcome", choices: [ANY, ...outcomes], value: outcome }),
    select({ name: "reads", label: "Looking at pages", choices: shownOrNot, value: reads }),
    input({ name: "request_id", label: "Request id", value: request_id }),
  ]);
}

/** By id, the titles of those of the receipts' cards that this member may see. */
async function cardTitles(page: Visit, receipts: StoredReceipt[]): Promise<Map<string, string>> {
  const ids = receipts.flatMap(({ approval_id }) => approval_id ?? []);
  if (ids.length === 0 || !page.mayCall("approval_explain")) return new Map();
  const { cards } = await page.call("approval_explain", { ids, only_words: true });
  return new Map(cards.map(({ id, title }) => [id, title]));
}

const keyLink = (page: Visit, id: string, name: string | null) =>
  html`<a class="breakable" href="${page.url("/keys", { id })}">${revealed(name ?? `…${id.slice(-6)}`)}</a>`;

function subjectOf(
  page: Visit,
  { approval_id, subject_key }: StoredReceipt,
  titles: Map<string, string>,
): Content {
  if (subject_key) return html`Key: ${keyLink(page, subject_key.id, subject_key.name)}`;
  if (approval_id === undefined) return undefined;
  const title = titles.get(approval_id);
  if (title === undefined) return "A card that you may not see";
  return html`Card: <a class="breakable" href="${page.url(`/approvals/${approval_id}`)}">${revealed(title)}</a>`;
}

const outcomeOf = ({ outcome, error_code }: StoredReceipt) =>
  twoLines(
    badge(...OUTCOMES[outcome]),
    error_code && capitalised(error_code.toLowerCase().replaceAll("_", " ")),
  );

const who = (page: Visit, { member_email, key_id, key_name, door }: StoredReceipt) =>
  twoLines(
    html`<span class="breakable">${member_email ?? "The operator"}</span>`,
    html`${DOORS[door]}${key_id && html`, with the key ${keyLink(page, key_id, key_name)}`}`,
  );

function particulars({ request_id, tool, risk, error_code }: StoredReceipt): Content {
  const code = (text: string | null) => text && html`<code>${text}</code>`;
  return html`<details><summary>Details</summary>${facts({ "Request id": code(request_id), Tool: code(tool), Risk: risk, Error: code(error_code) })}</details>`;
}
