import type { Command } from "commander";
import { command, ORG_OPTION } from "svc/internal/cli-usage";

export function addAdminCommands(admin: Command): void {
  const webhook = admin.command("webhook").description("Register webhooks.");
  command(webhook, "create", "Register an endpoint. Its secret is shown once.")
    .requiredOption(...ORG_OPTION)
    .requiredOption("--url <url>", "The URL to which deliveries are posted.")
    .requiredOption("--events <events>", "The events to send, separated by commas.")
    .action(async (flags) => (await import("./create.ts")).createWebhook(flags));
}
