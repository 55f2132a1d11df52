import { asOperator, type Printing, print, splitList } from "svc/internal/cli";

export async function createWebhook(flags: Printing & Record<"org" | "url" | "events", string>) {
  const input = { url: flags.url, events: splitList(flags.events) };
  const data = await asOperator((ask) =>
    ask<Record<"id" | "secret", string>>({ target: { org: flags.org }, tool: "webhook_create", input }),
  );
  print(flags, data, `Made the webhook ${data.id}. Its secret is shown only now:\n\n  ${data.secret}`);
}
