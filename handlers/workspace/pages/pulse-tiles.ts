import { type Html, html, toolResultsUrl } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Pulse } from "../../../generated/types.ts";

interface Part<Counts> {
  title: string;
  href(page: Visit): string;
  /** The label of each count, in the order shown. */
  counts: Record<keyof Counts, string>;
  /** The count that stands out unless it is 0. */
  urgent?: keyof Counts;
}

const PARTS: { [Name in keyof Pulse]-?: Part<NonNullable<Pulse[Name]>> } = {
  approvals: {
    title: "Approvals",
    href: (page) => page.url("/approvals"),
    counts: { waiting: "waiting" },
    urgent: "waiting",
  },
  invoices: {
    title: "Invoices",
    href: (page) => page.url("/invoices", { status: "open" }),
    counts: { overdue: "overdue", due_within_7_days: "due in 7 days" },
    urgent: "overdue",
  },
  work_items: {
    title: "Work items",
    href: (page) => toolResultsUrl(page, "work_item_list", { status: "open" }),
    counts: { overdue: "overdue", due_this_week: "due this week" },
    urgent: "overdue",
  },
  prospects: {
    title: "Prospects",
    href: (page) => toolResultsUrl(page, "prospect_list", { view: "overview" }),
    counts: { new_this_week: "new this week", in_motion: "in motion" },
  },
  events: {
    title: "Calendar",
    href: (page) =>
      toolResultsUrl(page, "calendar_event_list", { since: new Date().toISOString(), status: "scheduled" }),
    counts: { next_24_hours: "in the next 24 hours" },
  },
};

export function pulseTiles(page: Visit, pulse: Pulse): Html {
  const tiles = Object.entries(PARTS).map(([name, part]) => {
    const counts: Record<string, number> | undefined = pulse[name as keyof Pulse];
    if (!counts) return undefined;
    const figures = Object.entries<string>(part.counts).map(
      ([key, label]) =>
        html`<span class="figure${key === part.urgent && counts[key] !== 0 && " urgent"}"><strong>${counts[key]}</strong> ${label}</span>`,
    );
    return html`<a class="tile" href="${part.href(page)}"><h2>${part.title}</h2><span class="figures">${figures}</span></a>`;
  });
  return html`<div class="tiles">${tiles}</div>`;
}
