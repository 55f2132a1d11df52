import { ToolError } from "svc";
import {
  button,
  type Content,
  empty,
  type Form,
  formKey,
  hidden,
  html,
  notice,
  onceFor,
  panel,
  table,
  tabs,
  textarea,
  textBlock,
  time,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Brief, BriefSpace } from "../../../generated/types.ts";
import { openSpaces, SPACES } from "../spaces.ts";

const SECTIONS = [
  { name: "always", label: "Always", hint: "The few rules that hold for all work. Markdown.", rows: 8 },
  { name: "detail", label: "Detail", hint: "Everything else worth knowing. Markdown.", rows: 16 },
] as const;

const CITATIONS = [
  { name: "ontologyObjectIds", label: "Cited records" },
  { name: "svcMemoryIds", label: "Cited memories" },
] as const;

const VERSIONS_SHOWN = 10;
const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function spaceOf({ params }: Visit): BriefSpace {
  const { space = "business" } = params;
  if (Object.hasOwn(SPACES, space)) return space as BriefSpace;
  throw new ToolError("NOT_FOUND", "The Brief has no such space.");
}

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
    formKey(page),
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

async function save(page: Visit, form: Form) {
  const space = spaceOf(page);
  const { brief } = await page.call("brief_get", { space });
  const edits = SECTIONS.map(({ name }) => ({ section: name, replacementMarkdown: form.text(name) }));
  const changed = edits.filter(({ section, replacementMarkdown }) => replacementMarkdown !== brief[section]);
  const lists = CITATIONS.map(
    ({ name }) =>
      [
        name,
        form
          .text(name)
          .split("\n")
          .map((id) => id.trim())
          .filter(Boolean),
      ] as const,
  );
  const changedLists = lists.filter(([name, ids]) => ids.join("\n") !== brief.citations?.[name]?.join("\n"));
  const edit = {
    space,
    // Saving without a change still says that the text holds today.
    edits: changed.length > 0 ? changed : edits.slice(0, 1),
    citations: changedLists.length > 0 ? Object.fromEntries(changedLists) : undefined,
    base_version: Number(form.text("base_version")),
  };
  if (!page.mayCall("brief_save")) {
    const { approval } = await page.call("brief_propose_edit", edit, onceFor(form, edit));
    return { redirect: page.url(`/approvals/${approval.id}`), notice: "Your edit waits for an owner." };
  }
  const saved = await page.call("brief_save", edit);
  return { redirect: page.url(`/brief/${space}`), notice: `Saved as version ${saved.brief.version}.` };
}

async function show(page: Visit) {
  const space = spaceOf(page);
  const version = page.query.version === undefined ? undefined : Number(page.query.version);
  const [{ brief }, { versions }] = await Promise.all([
    page.call("brief_get", { space, version }),
    page.call("brief_list_versions", { space, limit: VERSIONS_SHOWN }),
  ]);
  const isOld = brief.version !== (versions[0]?.version ?? 0);
  const linkTo = (number: number) =>
    html`<a href="${page.url(`/brief/${space}`, { version: String(number) })}">Version ${number}</a>`;
  return {
    title: "Business Brief",
    lead:
      brief.verified_at === null
        ? "This space has not been written yet."
        : html`Version ${brief.version}, verified ${time(brief.verified_at)}.`,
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
      versions.length > 0 &&
        table(
          versions,
          [
            { label: "Latest versions", cell: (row) => linkTo(row.version) },
            { label: "Written by", cell: (row) => row.author },
            { label: "Verified", cell: (row) => time(row.created_at) },
          ],
          "",
        ),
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
];
