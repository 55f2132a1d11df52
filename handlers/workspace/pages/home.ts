import { type Content, day, empty, html, listUrl, panel, recordUrl, time } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { attentionPanel } from "../../approvals/index.ts";
import { comingFrom } from "../pulse.ts";
import { type HomePlace, homePlaces, pulseParts } from "../registries.ts";
import { leftByRevokedKeys } from "./activity/parts.ts";
import { keysAtCap } from "./key-leash.ts";
import { pulseTiles } from "./pulse-tiles.ts";

const SHOWN = 6;

const PLACES: HomePlace[] = [
  {
    title: "Keys",
    path: "/keys",
    tool: "workspace_key_create",
    hint: "Let a script or an agent call as you.",
  },
  { title: "Tools", path: "/tools", tool: "whoami", hint: "Everything that you may call, as a form." },
];

export const homePage: ConsolePage = {
  path: "/",
  nav: { label: "Home", group: "Overview", order: 0 },
  async show(page) {
    const [capped, revoked, attention, tiles, work, events] = await Promise.all([
      keysAtCap(page),
      leftByRevokedKeys(page),
      attentionPanel(page),
      tilesFor(page),
      page.mayCall("work_item_list") && openWork(page),
      page.mayCall("calendar_event_list") && comingEvents(page),
    ]);
    return {
      title: "Home",
      lead: "Where things stand today.",
      body: html`${capped}${revoked}${attention}<div class="tiles">${tiles}</div><div class="columns wide">${work}${events}</div>`,
    };
  },
};

async function tilesFor(page: Visit): Promise<Content> {
  if (!page.mayCall("business_pulse")) return places(page);
  const { pulse } = await page.call("business_pulse");
  // With no business module on, the pulse counts only approvals, and one tile would leave the page bare.
  return [pulseTiles(page, pulse), pulseParts(page.catalog).length === 1 && places(page)];
}

function places(page: Visit): Content {
  return [...homePlaces(page.catalog), ...PLACES]
    .filter(({ tool }) => page.mayCall(tool))
    .map(
      ({ title, path, hint }) =>
        html`<a class="tile" href="${page.url(path)}"><h2>${title}</h2><span class="muted">${hint}</span></a>`,
    );
}

async function openWork(page: Visit): Promise<Content> {
  const filter = { status: "open", order: "due_date" } as const;
  const { work_items } = await page.call("work_item_list", { ...filter, limit: SHOWN });
  const rows = work_items.map(
    ({ id, title, due_date }): Line => [title, recordUrl(page, "workspace.work_item", id), day(due_date)],
  );
  return panel(
    "Open work",
    lines(rows, "No work is open.", "All open work", listUrl(page, "workspace.work_item", filter)),
  );
}

async function comingEvents(page: Visit): Promise<Content> {
  const filter = { status: "scheduled", since: new Date().toISOString() } as const;
  const { events } = await page.call("calendar_event_list", { ...filter, limit: SHOWN });
  const rows = events.map(
    ({ id, title, starts_at }): Line => [
      title,
      recordUrl(page, "workspace.calendar_event", id),
      time(starts_at),
    ],
  );
  return panel(
    "Coming up",
    lines(
      rows,
      "Nothing is scheduled.",
      "All coming events",
      listUrl(page, "workspace.calendar_event", comingFrom(page.workspace.timeZone)),
    ),
  );
}

type Line = [title: string, href: string | undefined, when: Content];

function lines(rows: Line[], ifEmpty: string, more: string, href: string | undefined): Content {
  if (rows.length === 0) return empty(ifEmpty);
  return html`<ul class="lines">${rows.map(([title, url, when]) => html`<li><a href="${url}">${title}</a><span class="muted">${when}</span></li>`)}</ul>
<p><a href="${href}">${more}</a></p>`;
}
