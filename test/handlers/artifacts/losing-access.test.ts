import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { submit } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

async function setUp() {
  const owner = await server.workspace();
  const [ann, bob] = [await owner.member(), await owner.member()];
  async function folder(more = {}, ...readers) {
    const { id } = (await owner.ok("artifact_create", { kind: "folder", title: "Pay", ...more })).artifact;
    if (readers.length > 0)
      await owner.ok("artifact_share", {
        artifact_id: id,
        inheritance_mode: "restricted",
        add: readers.map(({ email }) => email),
      });
    return id;
  }
  const sees = async (member, id) => (await member.all("artifact_list")).some((one) => one.id === id);
  return { owner, ann, bob, folder, sees, browser: await consoleOf(server, owner) };
}

test("restricting names who would lose what, and asks again about anyone who has joined since", async () => {
  const { owner, ann, bob, folder, sees, browser } = await setUp();
  const withoutFiles = await owner.member();
  await owner.admin("workspace_member_set", { email: withoutFiles.email, denied_modules: ["artifacts"] });
  const id = await folder();
  await folder({ parent_folder_id: await folder({ parent_folder_id: id }) });
  const asked = await submit(browser, await browser.open(`/files/${id}/manage`), { add: ann.email }, "share");
  expect(asked.text).toContain(
    `This member would lose access to it and to the 2 items in it: ${bob.email} Restrict it`,
  );

  const late = await owner.member();
  const again = await submit(browser, asked);
  expect([again.text.includes(late.email), await sees(bob, id)]).toEqual([true, true]);
  await submit(browser, again);
  expect([await sees(ann, id), await sees(bob, id), await sees(late, id)]).toEqual([true, false, false]);
});

test("a folder with another member's upload is neither restricted nor moved from them, and the page says whose", async () => {
  const { ann, bob, folder, sees, browser } = await setUp();
  const [id, closed] = [await folder(), await folder({}, ann)];
  const { artifact_id: upload } = await bob.upload("mine.txt", "Mine", {
    parent_folder_id: await folder({ parent_folder_id: id }),
  });
  for (const refused of [
    await browser.act(`/files/${id}/manage`, "share"),
    await browser.act(`/files/${id}/move`, "move", { to: closed }),
  ])
    expect([refused.status, refused.text]).toEqual([
      403,
      expect.stringContaining(`"Pay" holds files of ${bob.email}, and only they decide`),
    ]);
  expect(await sees(bob, upload)).toBe(true);
});

test("removing a member asks first, and says that they keep their own", async () => {
  const { bob, folder, sees, browser } = await setUp();
  const id = await folder({}, bob);
  const inner = await folder({ parent_folder_id: id });
  const { artifact_id: upload } = await bob.upload("mine.txt", "Mine", { parent_folder_id: id });
  const asked = await submit(browser, await browser.open(`/files/${id}/manage`), {}, "unshare");
  expect(asked.text).toContain(`the 2 items in it: ${bob.email} They keep the 1 item of their own`);
  expect(await sees(bob, inner)).toBe(true);
  await submit(browser, asked);
  expect([await sees(bob, inner), await sees(bob, upload)]).toEqual([false, true]);
});

test("a move to a narrower folder, and taking a folder's access, ask first. A move that shuts nobody out does not", async () => {
  const { ann, bob, folder, sees, browser } = await setUp();
  const [anns, open, moved] = [await folder({}, ann), await folder(), await folder()];
  expect((await browser.act(`/files/${moved}/move`, "move", { to: open })).text).toContain("Moved.");
  const shared = await folder({ parent_folder_id: anns }, bob);
  const elsewhere = await folder({}, bob);
  for (const [id, path, action, gain] of [
    [moved, "move", "move", ""],
    [shared, "manage", "inherit", ` This member would gain access: ${ann.email}`],
    [elsewhere, "move", "move", ` This member would gain access: ${ann.email}`],
  ]) {
    const asked = await browser.act(`/files/${id}/${path}`, action, { to: anns });
    expect(asked.text).toContain(`This member would lose access: ${bob.email}${gain}`);
    expect(await sees(bob, id)).toBe(true);
    await submit(browser, asked);
    expect([await sees(ann, id), await sees(bob, id)]).toEqual([true, false]);
  }
});

test("nothing is shared with a deactivated member, who can still be removed", async () => {
  const { owner, ann, bob, folder, sees, browser } = await setUp();
  const [id, hers] = [await folder({}, bob), await folder({}, ann)];
  const old = await browser.open(`/files/${id}/manage`);
  await owner.admin("workspace_member_set", { email: ann.email, status: "inactive" });
  expect((await browser.open(`/files/${id}/manage`)).text).not.toContain(ann.email);
  const refused = await submit(browser, old, { add: ann.email }, "share");
  expect([refused.status, refused.text]).toEqual([
    409,
    expect.stringContaining(`${ann.email} is deactivated`),
  ]);
  await expect(owner.ok("artifact_share", { artifact_id: id, add: [ann.memberId] })).rejects.toThrow(
    "is deactivated",
  );
  await owner.ok("artifact_share", { artifact_id: hers, remove: [ann.email] });

  await owner.admin("workspace_member_set", { email: ann.email, status: "active" });
  const again = await consoleOf(server, owner, ann.email);
  for (const closed of [id, hers]) expect((await again.open(`/files/${closed}`)).status).toBe(404);
  expect(await sees(bob, id)).toBe(true);
});
