import { badge, button, empty, hidden, html, linkButton, pager, time } from "svc/console";
import { capitalised } from "svc/internal/text";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { difference } from "../../approvals/index.ts";
import { CITATIONS, SECTIONS, spaceOf, submit, type Wanted, wantedFrom } from "./parts.ts";

const VERSIONS_A_PAGE = 10;

const read = async (page: Visit, version?: number) =>
  (await page.call("brief_get", { space: spaceOf(page), version })).brief;

async function changes(before: Wanted, after: Wanted) {
  const parts = [
    ...SECTIONS.map(({ name, label }) => ({ label, from: before[name], to: after[name] })),
    ...CITATIONS.map(({ name, label }) => ({
      label,
      from: before.citations[name].join("\n"),
      to: after.citations[name].join("\n"),
    })),
  ].filter(({ from, to }) => from !== to);
  if (parts.length === 0) return html`<p class="muted">It is the same as the version before.</p>`;
  return Promise.all(
    parts.map(
      async ({ label, from, to }) =>
        html`<section class="field"><h3>${label}</h3>${await difference(from, to)}</section>`,
    ),
  );
}

export const historyPage: ConsolePage = {
  path: "/brief/:space/history",
  async show(page) {
    const space = spaceOf(page);
    const { versions, next_cursor } = await page.call("brief_list_versions", {
      space,
      cursor: page.query.cursor,
      limit: VERSIONS_A_PAGE,
    });
    const current = await read(page);
    const numbers = new Set(versions.flatMap(({ version }) => [version, version - 1]));
    const texts = new Map(
      await Promise.all(
        [...numbers].map(async (number) => [number, wantedFrom(await read(page, number))] as const),
      ),
    );
    const restore = (version: number) =>
      page.mayCall("brief_propose_edit") &&
      page.form("restore", [
        hidden("version", String(version)),
        hidden("base_version", String(current.version)),
        button(
          html`${page.mayCall("brief_save") ? "Restore" : "Propose to restore"}<span class="unseen"> version ${version}</span>`,
          { style: "small" },
        ),
      ]);
    const entries = versions.map(async ({ version, author, created_at }) => {
      const whole = linkButton(
        "Read it whole",
        page.url(`/brief/${space}`, { version: String(version) }),
        "small",
      );
      return html`<article class="panel"><div class="row spread"><div class="breakable"><h2>Version ${version}</h2><span class="hint">${time(created_at)}, by ${author}</span></div>
<div class="row">${version === current.version ? badge("current", "good") : [whole, restore(version)]}</div></div>
${await changes(texts.get(version - 1) as Wanted, texts.get(version) as Wanted)}</article>`;
    });
    return {
      title: `History of the ${capitalised(space)} Brief`,
      back: { label: "Business Brief", href: page.url(`/brief/${space}`) },
      lead: "What each version changed. Restoring one saves its text as a new version, so nothing is lost.",
      body: [
        versions.length === 0 && empty("This space has not been written yet."),
        await Promise.all(entries),
        pager(page, next_cursor),
      ],
    };
  },
  actions: {
    async restore(page, form) {
      const [current, earlier] = await Promise.all([read(page), read(page, Number(form.text("version")))]);
      return submit(page, form, wantedFrom(current), wantedFrom(earlier));
    },
  },
};
