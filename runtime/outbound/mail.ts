import { isIPv4 } from "node:net";
import { ToolError } from "../errors/tool-error.ts";
import type { SmtpSettings } from "../settings/index.ts";

export interface Mail {
  to: string[];
  subject: string;
  /** Plain text. */
  text: string;
  /** Becomes the Message-ID, so that a mail can be traced to what sent it. */
  id?: string;
}

export interface Sent {
  message_id: string;
  accepted: string[];
  rejected: string[];
}

/**
 * A `ToolError` means that nothing was sent. After any other error the mail may or may not have gone.
 * It is sent if the server takes it for at least one recipient.
 */
export type SendMail = (mail: Mail) => Promise<Sent>;

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 25_000 };

export function mailSender(smtp: SmtpSettings | undefined): SendMail {
  return async ({ to, subject, text, id }) => {
    if (!smtp)
      throw new ToolError(
        "UNAVAILABLE",
        "Mail is not set up. The operator must set SVC_SMTP_URL and SVC_SMTP_FROM.",
      );
    const { createTransport } = await import("nodemailer");
    const url = new URL(smtp.url);
    for (const [name, ms] of Object.entries(TIMEOUTS))
      if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
    // Left alone, the client signs in without TLS wherever the server, or someone between, does not offer it.
    if ((url.username || url.password) && !isLoopback(url)) url.searchParams.set("requireTLS", "true");
    const domain = /@([^\s>]+)/.exec(smtp.from)?.[1];
    const transport = createTransport(url.href);
    // The message is first read once the connection is up and signed in. Before that, nothing can have gone.
    let hasStarted = false;
    transport.use("stream", ({ message }, done) => {
      message?.processFunc((stream) => {
        hasStarted = true;
        return stream;
      });
      done();
    });
    try {
      const sent = await transport.sendMail({
        from: smtp.from,
        // As objects, so that no address is parsed into several.
        to: to.map((address) => ({ name: "", address })),
        subject: asWritten(subject),
        text,
        messageId: id && `<${id}@${domain}>`,
      });
      return {
        message_id: sent.messageId,
        accepted: (sent.accepted ?? []).map(String),
        rejected: (sent.rejected ?? []).map(String),
      };
    } catch (error) {
      throw explain(error as SmtpError, hasStarted);
    }
  };
}

function isLoopback({ hostname }: URL): boolean {
  return isIPv4(hostname) ? hostname.startsWith("127.") : /^(?:localhost|\[::1\])$/i.test(hostname);
}

/** A mail client would decode text that looks like an encoded word, and show another subject. So it is encoded itself. */
function asWritten(subject: string): string {
  if (!subject.includes("=?")) return subject;
  return (subject.match(/.{1,10}/gsu) ?? [])
    .map((part) => `=?UTF-8?B?${Buffer.from(part).toString("base64")}?=`)
    .join(" ");
}

type SmtpError = Error & { code?: string; responseCode?: number; response?: string };

function explain(error: SmtpError, hasStarted: boolean): Error {
  const options = { cause: error };
  if (error.code === "ETLS" && !hasStarted) {
    return new ToolError(
      "UNAVAILABLE",
      "The mail server did not start TLS, so nothing was sent. The operator must point SVC_SMTP_URL at a port with STARTTLS, or use smtps://.",
      options,
    );
  }
  if (error.responseCode !== undefined) {
    return new ToolError(
      "UNAVAILABLE",
      `The mail server refused it: ${error.response?.slice(0, 200)}`,
      options,
    );
  }
  return hasStarted
    ? error
    : new ToolError("UNAVAILABLE", "The mail server at SVC_SMTP_URL cannot be reached.", options);
}
