import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { newAddress, PASSWORD, peopleOf } from "../../../support/people.ts";
import { startServer, useServer } from "../../../support/server.ts";
import { startSmtp } from "../../../support/smtp.ts";

const server = useServer();
const { browser, link, after, byLink, byPassword, setPassword, whoIs, signOut } = peopleOf(server);

async function anotherNode(options) {
  const node = await startServer(options);
  onTestFinished(() => node.close());
  return node;
}

describe("a link", () => {
  test("is not spent by opening it, and of racing posts one gets in", async () => {
    const { email, org } = await server.workspace();
    const url = await link(email.toUpperCase());
    const preview = browser();
    expect((await preview.open(url)).html).toMatch(/<button[^>]*>Sign in</);
    expect(await whoIs(preview)).toBeUndefined();

    const racers = await Promise.all([1, 2, 3, 4].map(() => after(url)));
    const winners = racers.filter(({ cookies }) => cookies.has("svc_session"));
    expect(winners.map(({ page }) => page.url)).toEqual([`${server.url}/app/${org}`]);
    expect(await whoIs(winners[0])).toBe(email);
    expect((await preview.open(url)).text).toContain("no longer works");
  });

  test("expires, and its secret is in neither the database nor the log", async () => {
    const { email } = await server.workspace();
    const url = await link(email);
    const rows = await server.sql(
      "update svc_sign_in_links set expires_at = now() - interval '1 second' where email = $1 returning *",
      email,
    );
    expect((await after(url)).page.status).toBe(404);
    expect(rows).toHaveLength(1);
    expect(JSON.stringify([rows, server.logs])).not.toContain(url.split("/").at(-1));
  });

  test("is made only for a member", async () => {
    await expect(link(newAddress())).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test.each([
    ["/app/account?a=1", "/app/account?a=1"],
    ["//elsewhere.invalid/app", "/app"],
    ["https://elsewhere.invalid/app", "/app"],
    ["/app/../docs", "/app"],
    ["/app/%2e%2e//elsewhere.invalid", "/app"],
    ["/app\\..\\docs", "/app"],
    ["/apple", "/app"],
  ])("with next=%s leads to %s", async (next, location) => {
    const url = await link((await server.workspace()).email);
    const { headers } = await fetch(`${url}?${new URLSearchParams({ next })}`, {
      method: "POST",
      redirect: "manual",
    });
    expect(headers.get("location")).toBe(location);
  });
});

describe("a session", () => {
  test.each([
    ["http://localhost", /^svc_session=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/],
    [
      "https://svc.example.com",
      /^__Host-svc_session=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
    ],
  ])("at %s has a guarded cookie", async (publicUrl, cookie) => {
    const node = await anotherNode({ publicUrl });
    const { pathname } = new URL(await link((await server.workspace()).email));
    const { headers } = await fetch(node.url + pathname, { method: "POST", redirect: "manual" });
    expect(headers.getSetCookie()).toEqual([expect.stringMatching(cookie)]);
  });

  test.each([{ origin: "https://elsewhere.invalid" }, { origin: "null" }, { "sec-fetch-site": "same-site" }])(
    "is not started by a form with %j",
    async (headers) => {
      const { email } = await server.workspace();
      const url = await link(email);
      for (const path of [url, "/app/sign-in", "/app/sign-in/recover"])
        expect((await browser().post(path, { email }, headers)).text).toContain("did not come from");
      expect(await whoIs(await after(url))).toBe(email);
    },
  );

  test("takes no form without its own CSRF token, and ends at sign-out", async () => {
    const { email } = await server.workspace();
    const [mine, other] = [await byLink(email), await byLink(email)];
    for (const path of ["/app/account", "/app/sign-out"])
      for (const _csrf of ["", await other.csrf()])
        expect((await mine.post(path, { _csrf, password: PASSWORD })).status).toBe(403);

    const token = mine.cookies.get("svc_session");
    await mine.post("/app/sign-out", { _csrf: await mine.csrf() });
    mine.cookies.set("svc_session", token);
    expect([await whoIs(mine), await whoIs(other)]).toEqual([undefined, email]);
  });

  test("ends, with any unused link, when the operator signs its person out", async () => {
    const { email } = await server.workspace();
    const [signedIn, unused] = [await byLink(email), await link(email)];
    await signOut(email);
    expect([await whoIs(signedIn), await whoIs(await after(unused))]).toEqual([undefined, undefined]);
  });
});

describe("a password", () => {
  test("ends other sessions when set, and a wrong one looks like an unknown address", async () => {
    const { email } = await server.workspace();
    const [mine, other] = [await byLink(email), await byLink(email)];
    expect((await setPassword(mine, "short")).status).toBe(400);
    expect((await setPassword(mine)).text).toContain("saved");
    expect([await whoIs(mine), await whoIs(other)]).toEqual([email, undefined]);
    expect(await whoIs(await byPassword(email.toUpperCase()))).toBe(email);

    const [wrong, unknown] = [await byPassword(email, "not the password"), await byPassword(newAddress())];
    expect([wrong.page.status, wrong.cookies.size]).toEqual([403, 0]);
    expect([unknown.page.status, unknown.page.text]).toEqual([403, wrong.page.text]);
    expect(JSON.stringify([await server.sql("select * from svc_accounts"), server.logs])).not.toContain(
      PASSWORD,
    );

    await server.sql(
      "update svc_sessions set created_at = now() - interval '1 hour' where email = $1",
      email,
    );
    expect((await setPassword(mine, "another long password")).status).toBe(403);
    expect((await setPassword(mine, "another long password", { current: PASSWORD })).text).toContain("saved");
    expect((await byPassword(email)).page.status).toBe(403);
  });

  test("gets ten guesses across all nodes, until the window ends", async () => {
    const { email } = await server.workspace();
    await setPassword(await byLink(email));
    const nodes = [byPassword, peopleOf(await anotherNode()).byPassword];
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, n) => nodes[n % 2](email, `guess ${n}`)),
    );
    expect(guesses.map(({ page }) => page.status).sort()).toEqual([...Array(10).fill(403), 429, 429]);
    expect((await byPassword(email)).page.status).toBe(429);
    await server.sql("update svc_attempts set resets_at = now() - interval '1 second'");
    expect(await whoIs(await byPassword(email))).toBe(email);
  });
});

test("without SMTP, recovery points to the operator", async () => {
  expect((await browser().open("/app/sign-in/recover")).text).toContain("ask its operator");
});

describe("with SMTP", () => {
  let smtp;
  const mailing = useServer(async () => {
    smtp = await startSmtp();
    return { smtp: smtp.settings };
  });
  afterAll(() => smtp.close());

  test("recovery mails members only, answers everyone alike, and is throttled", async () => {
    const { after, whoIs } = peopleOf(mailing);
    const [{ email }, stranger] = [await mailing.workspace(), newAddress()];
    const recover = async (email) => (await after("/app/sign-in/recover", { email })).page;
    expect((await recover(stranger)).text).toBe((await recover(email)).text);
    await expect.poll(() => smtp.mailTo(email), { timeout: 20_000 }).toHaveLength(1);
    expect(await whoIs(await after(/http\S+/.exec(smtp.mailTo(email)[0].text)[0]))).toBe(email);

    const statuses = [];
    for (const _ of [2, 3, 4]) statuses.push((await recover(stranger)).status);
    expect([statuses, smtp.mailTo(stranger)]).toEqual([[200, 200, 429], []]);
  });
});
