import { describe, expect, onTestFinished, test } from "vitest";
import { expectToFit, lacksChromium, tabTo, useChromium } from "../support/chromium.ts";
import { callInConsole } from "../support/console.ts";
import { PASSWORD, peopleOf } from "../support/people.ts";
import { send, useServer } from "../support/server.ts";
import { startSlowLine } from "../support/slow-line.ts";

describe.skipIf(lacksChromium)("the console's shell in Chromium, without JavaScript", () => {
  const server = useServer();
  const newPage = useChromium();
  const { link, signOut } = peopleOf(server);

  async function open(options) {
    const line = await startSlowLine(server.url);
    onTestFinished(line.close);
    const { page } = await newPage(line, { javaScriptEnabled: false, ...options });
    const visit = (url) => page.goto(line.url + url.replace(server.url, ""));
    const buttonFor = (name) => page.getByRole("button", { name, exact: true });

    /** The server does the first click's work, and the browser drops that answer when the second click comes. */
    async function doubleClick(name) {
      await buttonFor(name).scrollIntoViewIfNeeded();
      const { x, y } = await buttonFor(name).boundingBox();
      const [posts, loaded] = [line.posts, page.waitForEvent("load")];
      const held = line.holdNextPost();
      await page.mouse.click(x + 8, y + 8);
      await held;
      await page.mouse.click(x + 8, y + 8);
      await loaded;
      expect(line.posts - posts).toBe(2);
    }
    async function pressByKeyboard(name) {
      await tabTo(page, buttonFor(name));
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    }
    const heading = () => page.getByRole("heading", { level: 1 }).textContent();
    return { page, visit, doubleClick, pressByKeyboard, heading };
  }

  test("a double click signs in, uploads, invites and approves a device, each once", async () => {
    const workspace = await server.workspace();
    const { page, visit, doubleClick, heading } = await open();
    await visit(await link(workspace.email));
    await doubleClick("Sign in");
    expect.soft(new URL(page.url()).pathname).toBe(`/app/${workspace.org}`);
    await page.goBack();
    expect.soft(await heading()).toBe("You are signed in");
    await visit(await link(workspace.email));
    await page.getByRole("button").click();

    await visit(`/app/${workspace.org}/files`);
    const file = { name: "terms.txt", mimeType: "text/plain", buffer: Buffer.from("Thirty days.") };
    await page.locator("input[type=file]").setInputFiles(file);
    await doubleClick("Upload");
    await server.runJobs(workspace, "artifacts.scan_upload");
    expect.soft(await workspace.all("artifact_list")).toMatchObject([{ title: "terms.txt" }]);

    await visit(`/app/${workspace.org}/members`);
    await page.getByLabel("Email").fill(`new-${workspace.email}`);
    await doubleClick("Invite");
    const invitation = await page.locator(".secret").textContent();
    await page.reload();
    expect.soft(await page.locator(".secret").textContent()).toBe(invitation);
    expect.soft((await fetch(invitation)).status).toBe(200);

    const body = new URLSearchParams({ client_id: "test", scope: "crm.clients.read" });
    const device = await send(`${server.url}/oauth/device_authorization`, { method: "POST", body });
    await visit(device.body.verification_uri_complete);
    await doubleClick("Approve");
    expect.soft(await heading()).toBe("Approved");
    await page.reload();
    expect.soft(await heading()).toBe("Approved");

    await visit(`/app/${workspace.org}`);
    await doubleClick("Sign out");
    expect(await page.locator("main").innerText()).toContain("You are signed out.");
  });

  test("on a phone and by keyboard, a newcomer joins, sets the time zone, and loses nothing to an ended session", async () => {
    const workspace = await server.workspace();
    const email = `${"w".repeat(60)}@${"w".repeat(60)}.${workspace.org}.example.com`;
    const invited = await callInConsole(server, workspace, workspace.email, "workspace_member_invite", {
      email,
      role: "admin",
    });
    const { page, visit, pressByKeyboard, heading } = await open({ width: 390 });
    const type = async (label, text) => {
      await tabTo(page, page.getByLabel(label));
      await page.keyboard.type(text);
    };
    await visit(invited.url);
    await expectToFit(page);
    await pressByKeyboard("Sign in");
    expect(await heading()).toBe("Choose a password");
    await expectToFit(page);
    await type("New password", PASSWORD);
    await pressByKeyboard("Set password");

    await visit(`/app/${workspace.org}/settings`);
    await type("Time zone", "Kolk");
    await signOut(email);
    await pressByKeyboard("Save");
    await type("Email", email);
    await type("Password", PASSWORD);
    await pressByKeyboard("Sign in");
    expect(await page.locator("main").innerText()).toMatch(/you had been signed out.* in UTC/s);
    await pressByKeyboard("Save");
    expect(await page.locator("main").innerText()).toContain("Times now follow Kolkata (Asia).");

    const name = "W".repeat(200);
    await workspace.ok("calendar_event_create", { title: name, starts_at: "2027-01-02T08:35:00Z" });
    for (const path of [
      "/settings",
      "/members",
      `/members/${invited.member.id}`,
      "/activity",
      "/activity/changes",
    ]) {
      await visit(`/app/${workspace.org}${path}`);
      await expectToFit(page);
    }
    expect(await page.locator("main").innerText()).toContain("2 Jan 2027, 14:05");

    await workspace.key({ email, name });
    await visit(await link(email));
    expect(await page.locator("main").innerText()).toContain("will be revoked");
    await expectToFit(page);
    await pressByKeyboard("Sign in");
    expect(await page.locator("main").innerText()).toContain("was revoked");
    await expectToFit(page);
  });
});
