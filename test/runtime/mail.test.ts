import { dnsCache } from "nodemailer/lib/shared";
import { expect, onTestFinished, test } from "vitest";
import { mailSender } from "../../runtime/outbound/mail.ts";
import { startSmtp } from "../support/smtp.ts";

/** To the sender it is another machine, but its name leads to loopback, and no name server is asked. */
const REMOTE = "mail.test";
for (const name of [REMOTE, "127.0.0.1.test", "localhost"])
  dnsCache.set(name, { value: { addresses: ["127.0.0.1"] } });

const WITH_STARTTLS = { disabledCommands: [] };
/** The test server's certificate is signed by nobody. */
const TRUSTING = "?tls.rejectUnauthorized=false";

async function send(authority, { query = "", scheme = "smtp", ...options } = {}) {
  const smtp = await startSmtp(options);
  onTestFinished(() => smtp.close());
  const url = `${scheme}://${authority}:${new URL(smtp.settings.url).port}${query}`;
  const mail = { to: ["client@example.com"], subject: "Invoice", text: "Hello" };
  const error = await mailSender({ ...smtp.settings, url })(mail).then(
    () => undefined,
    (thrown) => thrown,
  );
  return { error, logins: smtp.logins, mails: smtp.received.length };
}

test.each([
  [REMOTE, ""],
  ["127.0.0.1.test", ""],
  [REMOTE, "?ignoreTLS=true&requireTLS=false&opportunisticTLS=true"],
])("a password is not sent to %s%s without TLS", async (host, query) => {
  expect(await send(`clerk:secret@${host}`, { query })).toMatchObject({
    error: { code: "UNAVAILABLE", message: expect.stringMatching(/did not start TLS.*SVC_SMTP_URL/) },
    logins: [],
    mails: 0,
  });
});

test("a password is not sent to a server whose certificate is not trusted", async () => {
  expect(await send(`clerk:secret@${REMOTE}`, WITH_STARTTLS)).toMatchObject({
    error: { code: "UNAVAILABLE" },
    logins: [],
    mails: 0,
  });
});

test.each([
  ["STARTTLS", WITH_STARTTLS],
  ["smtps", { scheme: "smtps", secure: true }],
])("a password is sent over %s", async (_, options) => {
  expect(await send(`clerk:secret@${REMOTE}`, { ...options, query: TRUSTING })).toEqual({
    logins: [{ username: "clerk", secure: true }],
    mails: 1,
  });
});

test.each(["127.0.0.1", "localhost"])("a password is sent to %s without TLS", async (host) => {
  expect(await send(`clerk:secret@${host}`)).toEqual({
    logins: [{ username: "clerk", secure: false }],
    mails: 1,
  });
});

test("a relay that takes no password needs no TLS", async () => {
  expect(await send(REMOTE)).toEqual({ logins: [], mails: 1 });
});
