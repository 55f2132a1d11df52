import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { invoke } from "../../../runtime/core/invoke.ts";
import { memberCaller } from "../../../runtime/identity/authenticate.ts";
import { signOutEverywhere } from "../../../runtime/identity/sign-out.ts";
import { consoleOf } from "../../support/console.ts";
import { submit } from "../../support/forms.ts";
import { newAddress, PASSWORD, peopleOf } from "../../support/people.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const { after, browser, link, byLink, byPassword, setPassword, whoIs } = peopleOf(server);
const ALL = Object.keys(catalog.modules);
const NO_FINANCE = ALL.filter((module) => module !== "finance");
const linkIn = ({ text }) => /http\S+\/invitation\/\S+/.exec(text)?.[0];

/** A workspace with the members page open for its owner, and for an admin who is denied finance. */
async function team() {
  const workspace = await server.workspace();
  const rowOf = async (email) => (await workspace.rows("svc_members")).find((row) => row.email === email);
  async function manager(email, modules) {
    const { act, open } = await consoleOf(server, workspace, email);
    const onMember = async (email, action, fields) =>
      act(`/members/${(await rowOf(email)).id}`, action, fields);
    return {
      email,
      open,
      invite: (email, fields) => act("/members", "invite", { email, role: "member", modules, ...fields }),
      save: (email, fields) =>
        onMember(email, "save", { role: "member", status: "active", modules, ...fields }),
      renew: (email) => onMember(email, "renew"),
      readmit: (email) => onMember(email, "readmit"),
    };
  }
  const { email } = await workspace.member({ role: "admin", denied_modules: ["finance"] });
  return {
    workspace,
    rowOf,
    manager,
    owner: await manager(workspace.email, ALL),
    admin: await manager(email, NO_FINANCE),
  };
}

describe("managing", () => {
  test("an owner changes a role, modules and status, and the list shows them", async () => {
    const { workspace, owner, admin, rowOf } = await team();
    await workspace.admin("workspace_member_set", { email: admin.email, seat: "team_plus" });
    const { text } = await owner.save(admin.email, {
      role: "viewer",
      status: "inactive",
      modules: ALL.filter((module) => module !== "crm"),
    });
    expect(text).toContain(`${admin.email} Viewer deactivated All but CRM and Finance`);
    expect((await owner.open(`/members/${(await rowOf(admin.email)).id}`)).text).toContain("Seat Team plus");
    expect((await rowOf(admin.email)).denied_modules).toEqual(["crm"]);
    expect((await owner.save(owner.email, { role: "admin" })).text).toContain("last active owner");
    expect((await owner.save(owner.email, { role: "owner", modules: ["crm"] })).status).toBe(409);
  });

  test("not even an owner sets a seat", async () => {
    const { org, email } = await server.workspace();
    const caller = await memberCaller(server.services.database, "console", org, email);
    const call = {
      caller,
      tool: "workspace_member_set",
      requestId: randomUUID(),
      readInput: () => ({ email, seat: "team_plus" }),
    };
    await expect(invoke(server.services, call)).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  test("nobody goes beyond their own rights", async () => {
    const { workspace, owner, admin, manager } = await team();
    const [clerk, viewer] = [
      await workspace.member({ denied_modules: ["finance"] }),
      await workspace.member({ role: "viewer" }),
    ];
    const asClerk = await manager(clerk.email, NO_FINANCE);
    const before = await workspace.rows("svc_members");
    const answers = [
      await admin.save(admin.email, { role: "owner" }),
      await admin.save(admin.email, { role: "admin", modules: ALL }),
      await admin.save(owner.email, { role: "owner", status: "inactive" }),
      await admin.save(owner.email, { role: "admin" }),
      await admin.save(clerk.email, { modules: ALL }),
      await admin.save(viewer.email, { modules: ALL }),
      await admin.invite(newAddress(), { role: "owner" }),
      await admin.invite(newAddress(), { modules: ALL }),
      await asClerk.open("/members"),
      await asClerk.invite(newAddress()),
    ];
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
    expect(await workspace.rows("svc_members")).toEqual(before);
    expect((await admin.save(clerk.email, { role: "admin" })).text).toContain(`${clerk.email} Admin`);
  });
});

describe("an invitation", () => {
  test("signs in a newcomer once, and a new link replaces the old", async () => {
    const { workspace, admin } = await team();
    const email = newAddress();
    const [old, url] = [linkIn(await admin.invite(email)), linkIn(await admin.renew(email))];
    expect((await browser().open(url)).text).toContain("Join Test workspace");
    expect((await admin.open("/members")).text).toContain(`${email} Member invited`);
    const racers = await Promise.all([old, url, url, url].map((link) => after(link)));
    expect(await whoIs(racers[0])).toBeUndefined();
    expect((await Promise.all(racers.map(whoIs))).filter(Boolean)).toEqual([email]);
    expect((await admin.renew(email)).status).toBe(409);
    expect(JSON.stringify([await workspace.rows("svc_invitations"), server.logs])).not.toContain(
      url.split("/").at(-1),
    );
  });

  test("is not made for a member, and does not sign in another workspace's", async () => {
    const { owner, admin } = await team();
    for (const answer of [await admin.invite(owner.email.toUpperCase()), await admin.renew(owner.email)])
      expect([answer.status, linkIn(answer)]).toEqual([409, undefined]);
    const { email } = await server.workspace();
    const holder = await after(linkIn(await admin.invite(email)));
    expect([holder.page.status, await whoIs(holder)]).toEqual([403, undefined]);
  });

  test("is not needed by someone with an account, who signs in as usual", async () => {
    const [{ workspace, admin }, { email }] = [await team(), await server.workspace()];
    await setPassword(await byLink(email));
    await admin.invite(email, { role: "admin" });
    const { text } = await (await byPassword(email)).open(`/app/${workspace.org}/members`);
    expect(text).toContain(`${email} Admin active All but`);
  });

  test("is not renewed by someone with fewer rights than it gives", async () => {
    const { owner, admin } = await team();
    for (const role of ["owner", "member"]) {
      const email = newAddress();
      await owner.invite(email, { role });
      expect((await admin.renew(email)).status).toBe(403);
    }
  });

  test("makes an account that stays in its workspace, and loses all its ways in once the address is proven", async () => {
    const [{ workspace, admin }, other, email] = [await team(), await server.workspace(), newAddress()];
    await setPassword(await after(linkIn(await admin.invite(email))));
    const [holder, key] = [await byPassword(email), await workspace.key({ email })];
    await other.admin("workspace_member_set", { email, role: "owner" });
    const members = `/app/${other.org}/members`;
    expect([await whoIs(holder), (await holder.open(members)).status]).toEqual([email, 404]);

    expect((await (await byLink(email)).open(members)).status).toBe(200);
    expect([
      await whoIs(holder),
      (await byPassword(email)).page.status,
      (await key.call("whoami")).status,
    ]).toEqual([undefined, 403, 401]);
  });

  test("once accepted, rises above the inviting admin only after proof", async () => {
    const { workspace, owner, admin, rowOf } = await team();
    const email = newAddress();
    const holder = await after(linkIn(await admin.invite(email)));
    expect((await owner.save(email, { role: "owner", modules: NO_FINANCE })).text).toContain("first prove");
    expect((await owner.save(email, { modules: ALL })).status).toBe(409);
    await expect(workspace.admin("workspace_member_set", { email, role: "owner" })).rejects.toMatchObject({
      code: "STATE_CONFLICT",
    });
    await byLink(email);
    await owner.save(email, { role: "owner" });
    expect([(await rowOf(email)).role, await whoIs(holder)]).toEqual(["owner", undefined]);
  });

  test("dies unused when its member is promoted past the inviter, or the inviter is removed", async () => {
    const { owner, admin } = await team();
    const promoted = newAddress();
    const urls = [linkIn(await admin.invite(promoted)), linkIn(await admin.invite(newAddress()))];
    const statuses = () => Promise.all(urls.map(async (url) => (await browser().open(url)).status));
    await owner.save(promoted, { role: "owner" });
    expect(await statuses()).toEqual([404, 200]);
    await owner.save(admin.email, { status: "inactive" });
    expect(await statuses()).toEqual([404, 404]);
  });
});

describe("an invited member", () => {
  test("is asked for a password, and reminded until they have one", async () => {
    const { workspace, admin } = await team();
    const email = newAddress();
    const newcomer = await after(linkIn(await admin.invite(email)));
    expect(newcomer.page.text).toContain("Choose a password");
    expect((await newcomer.open("/app")).text).toContain("Your invitation link worked only once.");
    const home = await submit(newcomer, newcomer.page, { password: PASSWORD });
    expect(home.url).toBe(`${server.url}/app/${workspace.org}`);
    expect(home.text).toContain("Your password is saved.");
    expect(home.text).not.toContain("Choose a password");
    expect(await whoIs(await byPassword(email))).toBe(email);
  });

  test("is warned of what their first sign-in link ends, and told afterwards", async () => {
    const { workspace, owner } = await team();
    const email = newAddress();
    await after(linkIn(await owner.invite(email, { role: "admin" })));
    const key = await workspace.key({ email, name: "Till", write_mode: "card" });
    const { keyId } = await workspace.key({ email, name: "Old" });
    await workspace.admin("workspace_key_revoke", { id: keyId });
    await key.ok("crm_create_client", { name: "Oak" });

    const person = browser();
    const offer = await person.open(await link(email));
    expect(offer.text).toMatch(/key “Till” will be revoked.*1 request of yours will be withdrawn.*Webhooks/);
    expect((await key.call("whoami")).status).toBe(200);
    const told = await submit(person, offer);
    expect(told.text).toMatch(
      /key “Till” was revoked.*1 request of yours was withdrawn.*Webhooks.*New password/,
    );
    expect((await browser().open(await link(email))).text).not.toContain("confirms your address");
  });

  test("who is locked out gets back by an owner's link, and keeps their keys", async () => {
    const { workspace, owner, admin } = await team();
    const email = newAddress();
    const earlier = await after(linkIn(await admin.invite(email)));
    await setPassword(earlier);
    const key = await workspace.key({ email });
    expect((await browser().open("/app/sign-in/recover")).text).toContain("press Make a sign-in link");
    expect((await admin.readmit(email)).status).toBe(403);

    const url = linkIn(await owner.readmit(email));
    // The admin who invited them may still hold one of their keys.
    expect((await owner.save(email, { modules: ALL })).status).toBe(409);
    const back = await after(url);
    expect(back.page.text).toContain("Choose a password");
    expect(await Promise.all([back, earlier, await after(url), await byPassword(email)].map(whoIs))).toEqual([
      email,
      undefined,
      undefined,
      undefined,
    ]);
    expect((await key.call("whoami")).status).toBe(200);

    const unused = linkIn(await owner.readmit(email));
    await owner.save(email, { status: "inactive", modules: NO_FINANCE });
    expect((await owner.save(email, { modules: NO_FINANCE })).status).toBe(200);
    expect(await whoIs(await after(unused))).toBeUndefined();
  });

  test("is not reached by an owner's unused link after a new password, or the operator's sign-out", async () => {
    const { owner } = await team();
    const email = newAddress();
    const member = await after(linkIn(await owner.invite(email)));
    for (const end of [() => setPassword(member), () => signOutEverywhere(server.services.database, email)]) {
      const url = linkIn(await owner.readmit(email));
      await end();
      expect(await whoIs(await after(url))).toBeUndefined();
    }
    expect(await whoIs(await after(linkIn(await owner.readmit(email))))).toBe(email);
  });

  test("is out of an owner's reach once the address is proven", async () => {
    const { owner } = await team();
    const email = newAddress();
    await after(linkIn(await owner.invite(email)));
    const url = linkIn(await owner.readmit(email));
    await byLink(email);
    expect([await whoIs(await after(url)), (await owner.readmit(email)).status]).toEqual([undefined, 409]);
  });
});
