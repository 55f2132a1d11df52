import {
  button,
  type Content,
  empty,
  type Form,
  hidden,
  html,
  linkButton,
  notice,
  panel,
  tabs,
  textarea,
  textBlock,
  time,
} from "svc/console";
import { capitalised } from "svc/internal/text";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Brief } from "../../../generated/types.ts";
import { openSpaces } from "../spaces.ts";
import { historyPage } from "./history.ts";
import { CITATIONS, SECTIONS, spaceOf, submit, wantedFrom } from "./parts.ts";

function reader(brief: Brief): Content {
  const cited = CITATIONS.filter(({ name }) => brief.citations?.[name]?.length);
  return [
    SECTIONS.map(({ name, label }) =>
      panel(label, brief[name] ? textBlock(brief[name]) : empty("Nothing is written here.")),
    ),
    cited.map(({ name, label }) => panel(label, textBlock(brief.citations?.[name]?.join("\n") ?? ""))),
  ];
}

function editor(page: Visit, brief: Brief): Content {
  const typed = page.refused?.form;
  const isBehind = typed !== undefined && typed.text("base_version") !== String(brief.version);
  const fields = [
    // After a conflict the form moves on to the new version, which is shown beneath it to merge from.
    hidden("base_version", String(brief.version)),
    SECTIONS.map((section) =>
      textarea({ ...section, value: typed?.text(section.name) ?? brief[section.name] }),
    ),
    html`<details><summary>Citations</summary><div class="columns">${CITATIONS.map((list) =>
      textarea({
        ...list,
        hint: "One id a line.",
        rows: 3,
        value: typed?.text(list.name) ?? brief.citations?.[list.name]?.join("\n"),
      }),
    )}</div></details>`,
    button(page.mayCall("brief_save") ? "Save" : "Propose to an owner", { style: "primary" }),
  ];
  return [
    page.form("save", fields, { className: "panel" }),
    isBehind && [
      notice(
        "warn",
        `Your text is kept above. Saving it again replaces version ${brief.version}, which follows.`,
      ),
      reader(brief),
    ],
  ];
}

const idsIn = (lines: string) =>
  lines
    .split(/[\r\n]/)
    .map((id) => id.trim())
    .filter(Boolean);

/** A browser rewrites line breaks, so a field that differs from the stored text only in that way was not edited. */
async function save(page: Visit, form: Form) {
  const current = wantedFrom((await page.call("brief_get", { space: spaceOf(page) })).brief);
  const wanted = structuredClone(current);
  for (const { name } of SECTIONS)
    if (form.text(name) !== current[name].replace(/\r\n?/g, "\n")) wanted[name] = form.text(name);
  for (const { name } of CITATIONS) {
    const typed = idsIn(form.text(name));
    if (typed.join("\n") !== idsIn(current.citations[name].join("\n")).join("\n"))
      wanted.citations[name] = typed;
  }
  return submit(page, form, current, wanted);
}

async function show(page: Visit) {
  const space = spaceOf(page);
  const { brief: latest } = await page.call("brief_get", { space });
  const version = Number(page.query.version ?? latest.version);
  const isOld = version !== latest.version;
  const brief = isOld ? (await page.call("brief_get", { space, version })).brief : latest;
  return {
    title: "Business Brief",
    lead:
      brief.verified_at === null
        ? "This space has not been written yet."
        : html`Version ${brief.version}, verified ${time(brief.verified_at)}.`,
    buttons: latest.version > 0 && linkButton("History", page.url(`/brief/${space}/history`)),
    body: [
      tabs(
        openSpaces(page).map((name) => ({
          label: capitalised(name),
          href: page.url(`/brief/${name}`),
          isCurrent: name === space,
        })),
      ),
      isOld &&
        notice(
          "warn",
          html`This is an earlier version. <a href="${page.url(`/brief/${space}`)}">See the current one.</a>`,
        ),
      !isOld && page.mayCall("brief_propose_edit") ? editor(page, brief) : reader(brief),
    ],
  };
}

export const pages: ConsolePage[] = [
  {
    path: "/brief",
    nav: { label: "Brief", group: "Overview", order: 20, tool: "brief_get" },
    show,
    actions: { save },
  },
  { path: "/brief/:space", show, actions: { save } },
  historyPage,
];
