import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/**
 * A real SMTP server on loopback. `behave` may refuse a recipient, or drop the line instead of answering a mail.
 * It offers no TLS unless `options` say so, and `logins` lists who signed in.
 */
export async function startSmtp(options = {}) {
  const smtp = { received: [], logins: [], behave: {} };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    allowInsecureAuth: true,
    ...options,
    onAuth({ username }, { secure }, done) {
      smtp.logins.push({ username, secure });
      done(null, { user: username });
    },
    onRcptTo({ address }, _, done) {
      done(
        smtp.behave.refuse?.(address)
          ? Object.assign(new Error("No such mailbox"), { responseCode: 550 })
          : undefined,
      );
    },
    async onData(stream, { envelope }, done) {
      const parsed = await simpleParser(stream).catch((error) => {
        // Dropping the line also cuts off mails that are still arriving, and those were never received.
        if (error.code !== "ECONNECTION") throw error;
      });
      if (!parsed) return;
      const mail = { ...parsed, recipients: envelope.rcptTo.map(({ address }) => address) };
      smtp.received.push(mail);
      const fate = await smtp.behave.onMail?.(mail);
      if (fate === "drop") for (const connection of server.connections) connection._socket.destroy();
      else done();
    },
  });
  server.on("error", () => {});
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(smtp, {
    settings: {
      url: `smtp://127.0.0.1:${server.server.address().port}`,
      from: "Accounts <accounts@example.com>",
    },
    mailTo: (address) => smtp.received.filter(({ recipients }) => recipients.includes(address)),
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}
