import { type Role, ToolError } from "svc";
import {
  badge,
  button,
  checkboxes,
  type Form,
  facts,
  hidden,
  html,
  input,
  notice,
  pager,
  panel,
  secret,
  select,
  shownIn,
  shownValues,
  table,
  time,
  twoLines,
  type View,
  withOwnChanges,
} from "svc/console";
import { allModules, listOf } from "svc/internal";
import { capitalised } from "svc/internal/text";
import type { ConsolePage } from "../../../generated/handlers.ts";

type Page = Parameters<ConsolePage["show"]>[0];
type Listing = Awaited<ReturnType<typeof listMembers>>;
type Row = Listing["rows"][number];
type Standing = Pick<Row, "role" | "status" | "denied_modules">;

const ROLES: Record<Role, string> = {
  owner: "Owner: does everything, and approves",
  admin: "Admin: also manages members and settings",
  member: "Member: adds and edits",
  viewer: "Viewer: only reads",
};

/** Where a module's name is not what the menu calls it, or is not a word. */
const TITLES = new Map([
  ["artifacts", "Files"],
  ["attachments", "File tools"],
  ["crm", "CRM"],
]);
const titleOf = (module: string) => TITLES.get(module) ?? capitalised(module.replaceAll("_", " "));
const backToMembers = (page: Page) => ({ label: "Members", href: page.url("/members") });

async function listMembers(page: Page, cursor: string | undefined) {
  const { members, invitations, next_cursor } = await page.call("workspace_member_list", {
    cursor,
    limit: 200,
  });
  const byMember = new Map(invitations.map((invitation) => [invitation.member_id, invitation]));
  return { rows: members.map((member) => ({ ...member, invitation: byMember.get(member.id) })), next_cursor };
}

async function memberInPath(page: Page): Promise<Row> {
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const listing: Listing = await listMembers(page, cursor);
    const found = listing.rows.find(({ id }) => id === page.params.id);
    if (found) return found;
    cursor = listing.next_cursor;
  }
  throw new ToolError("NOT_FOUND", "This workspace has no such member.");
}

const modulesOf = (page: Page) => Object.keys(page.catalog.modules).sort();
const mayChange = (page: Page, { role }: Row) => page.member.role === "owner" || role !== "owner";
const typedIn = (page: Page, action: string) =>
  page.refused?.action === action ? page.refused.form : undefined;

function statusBadge({ status, invitation }: Row) {
  if (status === "inactive") return badge("deactivated");
  if (!invitation) return badge("active", "good");
  if (invitation.accepted_at !== null) return twoLines(badge("active", "good"), "Address not confirmed");
  return Date.parse(invitation.expires_at) > Date.now()
    ? badge("invited", "info")
    : badge("link expired", "warn");
}

function accessSummary(page: Page, { role, denied_modules }: Row): string {
  const lacking = modulesOf(page).filter(
    (module) =>
      denied_modules.includes(module) || page.catalog.modules[module]?.withheld_from?.includes(role),
  );
  return lacking.length === 0 ? "Everything" : `All but ${listOf(lacking.map(titleOf), "and")}`;
}

function roleField(page: Page, value: string) {
  const choices = Object.entries(ROLES)
    .map(([value, label]) => ({ value, label }))
    .filter(({ value }) => value !== "owner" || page.member.role === "owner");
  return select({ name: "role", label: "Role", choices, value });
}

function modulesField(page: Page, denied: readonly string[]) {
  const choices = modulesOf(page).map((value) => {
    const { description, withheld_from: withheld = [] } = page.catalog.modules[value] ?? {};
    const hint = [description, withheld.length > 0 && ` Never for a ${withheld.join(" or ")}.`];
    return { value, label: titleOf(value), hint };
  });
  const checked = modulesOf(page).filter((module) => !denied.includes(module));
  // Saving the form must not change access to a module that is off.
  const kept = Object.keys(page.catalog.off.modules).filter((module) => !denied.includes(module));
  return [
    checkboxes({ name: "modules", label: "May use", choices, checked }),
    kept.map((module) => hidden("modules", module)),
  ];
}

function accessIn(page: Page, form: Form) {
  const allowed = form.all("modules");
  return {
    role: form.text("role") as Role,
    denied_modules: allModules(page.catalog)
      .sort()
      .filter((module) => !allowed.includes(module)),
  };
}

const standingIn = (page: Page, form: Form): Standing => ({
  ...accessIn(page, form),
  status: form.text("status") as Row["status"],
});

async function invite(
  page: Page,
  invitee: { email: string } & Partial<ReturnType<typeof accessIn>>,
): Promise<View> {
  const { member, ...link } = await page.call("workspace_member_invite", invitee);
  const note = " Someone who already has an account here needs no link: they sign in as usual.";
  return linkView(page, "Invitation ready", member.email, link, note);
}

function linkView(
  page: Page,
  title: string,
  email: string,
  link: Record<"url" | "expires_at", string>,
  note = "",
): View {
  const body = html`${notice("warn", "Copy the link now. It is not shown again.")}${secret(link.url)}
<p class="muted">It works once, until ${time(link.expires_at)}.${note}</p>`;
  return {
    title,
    back: backToMembers(page),
    lead: `Send this link to ${email}.`,
    body: panel(undefined, body),
  };
}

function wayBack(page: Page, { invitation }: Row) {
  const byThemselves =
    "Their address is confirmed, so only they can ask for a link. “No password, or forgotten it?” on the sign-in page tells them how.";
  const byOwner = page.mayCall("workspace_member_readmit")
    ? [
        html`<p>A sign-in link lets them in once, to choose a new password. Their keys and requests stay. Whoever holds it can act as them, so give it to nobody else.</p>`,
        page.form("readmit", button("Make a sign-in link")),
      ]
    : html`<p>An owner can make them a sign-in link here.</p>`;
  return panel("If they cannot sign in", invitation ? byOwner : html`<p>${byThemselves}</p>`);
}

const listPage: ConsolePage = {
  path: "/members",
  nav: { label: "Members", group: "Settings", order: 10, tool: "workspace_member_list" },
  async show(page) {
    const { rows, next_cursor } = await listMembers(page, page.query.cursor);
    const typed = typedIn(page, "invite");
    const list = table(
      rows,
      [
        {
          label: "Email",
          cell: ({ id, email }) => html`<a href="${page.url(`/members/${id}`)}">${email}</a>`,
        },
        { label: "Role", cell: ({ role }) => capitalised(role) },
        { label: "Status", cell: statusBadge },
        { label: "May use", cell: (row) => accessSummary(page, row) },
      ],
      "No more members.",
    );
    const fields = html`<div class="columns">${input({ name: "email", label: "Email", type: "email", value: typed?.text("email"), isRequired: true })}
${roleField(page, typed?.text("role") ?? "member")}</div>
${modulesField(page, typed ? accessIn(page, typed).denied_modules : page.member.deniedModules)}<div class="row">${button("Invite", { style: "primary" })}</div>`;
    return {
      title: "Members",
      lead: "Who can use this workspace, and which parts of it.",
      body: [
        list,
        pager(page, next_cursor),
        panel("Invite someone", page.form("invite", fields, { className: "stack" })),
      ],
    };
  },
  actions: {
    invite: (page, form) => invite(page, { email: form.text("email").trim(), ...accessIn(page, form) }),
  },
};

const memberPage: ConsolePage = {
  path: "/members/:id",
  async show(page) {
    const member = await memberInPath(page);
    const typed = typedIn(page, "save");
    const stored = { role: member.role, status: member.status, denied_modules: member.denied_modules };
    const values = typed ? withOwnChanges(stored, standingIn(page, typed), typed) : stored;
    const summary = facts({
      Role: capitalised(member.role),
      Status: statusBadge(member),
      Seat: twoLines(capitalised(member.seat.replaceAll("_", " ")), "Whoever runs this server sets it."),
      Added: time(member.created_at),
    });
    const status = select({
      name: "status",
      label: "Status",
      hint: "A deactivated member cannot open this workspace. Their keys stop working, and their requests for approval are withdrawn.",
      choices: [
        { value: "active", label: "Active" },
        { value: "inactive", label: "Deactivated" },
      ],
      value: values.status,
    });
    const fields = html`${shownValues(stored)}<div class="columns">${roleField(page, values.role)}${status}</div>
${modulesField(page, values.denied_modules)}<div class="row">${button("Save", { style: "primary" })}</div>`;
    const isWaiting = member.status === "active" && member.invitation?.accepted_at === null;
    const renewal = html`<p>They have not used their link. A new one replaces it.</p>${page.form("renew", button("Make a new link"))}`;
    const controls = mayChange(page, member)
      ? [
          panel("Access", page.form("save", fields, { className: "stack" })),
          isWaiting && panel("Invitation", renewal),
          member.status === "active" && !isWaiting && member.id !== page.member.id && wayBack(page, member),
        ]
      : notice("info", "Only an owner changes an owner.");
    return { title: member.email, back: backToMembers(page), body: [panel(undefined, summary), controls] };
  },
  actions: {
    async save(page, form) {
      const { email } = await memberInPath(page);
      const change = { email, ...standingIn(page, form), expected: shownIn<Standing>(form) };
      const { member } = await page.call("workspace_member_set", change);
      const hasSteppedDown = member.id === page.member.id && !["owner", "admin"].includes(member.role);
      return { redirect: page.url(hasSteppedDown ? "/" : "/members"), notice: `Saved ${email}.` };
    },
    async readmit(page) {
      const { email } = await memberInPath(page);
      return linkView(
        page,
        "Sign-in link ready",
        email,
        await page.call("workspace_member_readmit", { email }),
      );
    },
    renew: async (page) => invite(page, { email: (await memberInPath(page)).email }),
  },
};

export const memberPages = [listPage, memberPage];
