import type { Command } from "commander";
import { command, ORG_OPTION } from "svc/internal/cli-usage";

export function addAdminCommands(admin: Command): void {
  const webhook = admin.command("webhook").description("register webhooks");
  command(webhook, "create", "register an endpoint; its secret is shown once")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--url <url>", "where deliveries are posted")
    .requiredOption("--events <events>", "the events to send, with commas between them")
    .action(async (flags) => (await import("./create.ts")).createWebhook(flags));
}
