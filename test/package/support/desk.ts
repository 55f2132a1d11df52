import { filesShownIn } from "../../support/manual.ts";

const tool = (name, scope, effect, rest) => `name: ${name}
description: One of the support desk's tools.
scope: desk.${scope}.${effect}
risk: ${effect === "read" ? "R0" : "R1"}
roles: [owner, admin, member]
effect: ${effect}
${rest}`;

/** The commands that make the project, and declare its scopes. */
export const SCAFFOLD = `npx svc init .
npx svc new desk ticket_create --effect write
npx svc new desk ticket_list
npx svc new desk invoice_create --effect write`;

export const apiFile = (builtins) => `project: desk
title: Harbour Support
version: "3.1.4"
builtins: [${builtins}]
`;

/** A support desk that uses no built-in business module, and has an `Invoice` of its own. Its tables are hand-written, but for the README's van. */
export const DESK = {
  ...filesShownIn("README.md"),
  // The compiler fails on an expected error that does not come, as it would if these types were `any`.
  "handlers/fleet/typed.ts": `import type { WriteContext } from "svc";
import { eq } from "svc/drizzle";
import { vanRows, vans } from "../../generated/resources/fleet.ts";
import type { Van } from "../../generated/types.ts";

export async function typed(ctx: WriteContext) {
  const van: Van = await vanRows.insert(ctx, { plate: "A" });
  const [row] = await ctx.db.select().from(vans).where(eq(vans.status, "out"));
  const status: "parked" | "out" | undefined = row?.status;
  // @ts-expect-error The plate is required.
  await vanRows.insert(ctx, { status });
  // @ts-expect-error There is no such status.
  eq(vans.status, "lost");
  // @ts-expect-error The seats may be null.
  van.seats.toFixed();
}
`,
  "catalog/api.yaml": apiFile([]),
  "catalog/desk/module.yaml": `description: Tickets, and what is charged for them.
settings:
  DESK_HOURLY_CENTS: { description: The price of an hour's work., type: integer, minimum: 1, default: 6000 }
`,
  "catalog/desk/types.yaml": `Ticket:
  type: object
  required: [id, subject, assignee_id]
  properties:
    id: { type: string, format: uuid }
    subject: { type: string }
    assignee_id: { type: [string, "null"], format: uuid }
Invoice:
  type: object
  required: [subject, total_cents]
  properties:
    subject: { type: string }
    total_cents: { type: integer }
`,
  "catalog/desk/ticket_create.yaml": tool(
    "ticket_create",
    "ticket",
    "write",
    `input:
  type: object
  required: [subject]
  properties:
    subject: { type: string, maxLength: 200 }
    assignee: { type: string, description: A member's id or email address. }
output:
  type: object
  required: [ticket]
  properties:
    ticket: { $ref: "types.yaml#/Ticket" }
examples:
  - title: Open a ticket
    input: { subject: The printer is on fire }
    output: { ticket: { subject: The printer is on fire } }
`,
  ),
  "catalog/desk/ticket_list.yaml": tool(
    "ticket_list",
    "ticket",
    "read",
    `input: { type: object }
output:
  type: object
  required: [tickets]
  properties:
    tickets: { type: array, items: { $ref: "types.yaml#/Ticket" } }
page: { items: tickets }
examples:
  - title: List tickets
    input: {}
`,
  ),
  "catalog/desk/invoice_create.yaml": tool(
    "invoice_create",
    "invoice",
    "write",
    `input:
  type: object
  required: [ticket_id, hours]
  properties:
    ticket_id: { type: string }
    hours: { type: integer, minimum: 1, maximum: 100 }
output:
  type: object
  required: [invoice]
  properties:
    invoice: { $ref: "types.yaml#/Invoice" }
examples:
  - title: Charge for two hours
    input: { hours: 2 }
    from: { ticket_id: ticket_create.ticket.id }
    output: { invoice: { total_cents: 12000 } }
`,
  ),
  "handlers/desk/tables.ts": `import { cents, members, references, rowsOf, workspaceTable } from "svc";
import { text, uuid } from "svc/drizzle/pg-core";

export const tickets = workspaceTable("desk_tickets", { subject: text().notNull(), assignee_id: uuid() }, (table) => [
  references(table.assignee_id, members),
]);
export const invoices = workspaceTable("desk_invoices", { subject: text().notNull(), total_cents: cents().notNull() });

export const ticketRows = rowsOf(tickets, { noun: "ticket" });
export const invoiceRows = rowsOf(invoices, { noun: "invoice" });
`,
  "handlers/desk/ticket_create.ts": `import { activeMember } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { ticketRows } from "./tables.ts";

export const handler: Handler<"ticket_create"> = async ({ subject, assignee }, ctx) => {
  const assignee_id = assignee === undefined ? null : (await activeMember(ctx, assignee)).id;
  return { ticket: await ticketRows.insert(ctx, { subject, assignee_id }) };
};
`,
  "handlers/desk/ticket_list.ts": `import { pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { tickets } from "./tables.ts";

const listTickets = pagesOf(tickets, {});

export const handler: Handler<"ticket_list"> = async (input, ctx) => ({ tickets: await listTickets(ctx, input) });
`,
  "handlers/desk/price.ts":
    "export const price = ({ hours, rate }: { hours: number; rate: number }) => hours * rate;\n",
  // The price comes from a worker process, which has to load the project's TypeScript too.
  "handlers/desk/invoice_create.ts": `import { tasksIn } from "svc/workers";
import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows, ticketRows } from "./tables.ts";

const run = tasksIn<typeof import("./price.ts")>(new URL("price.ts", import.meta.url));

export const handler: Handler<"invoice_create"> = async ({ ticket_id, hours }, ctx) => {
  const { subject } = await ticketRows.get(ctx, ticket_id);
  const total_cents = await run("price", { hours, rate: ctx.settings.DESK_HOURLY_CENTS });
  return { invoice: await invoiceRows.insert(ctx, { subject, total_cents }) };
};
`,
  "test/assign.test.ts": `import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startTestServer } from "svc/testing";
import { createClient } from "../generated/client.ts";

const server = await startTestServer({ createClient });
after(() => server.close());

test("a ticket goes to a member, and not to a stranger", async () => {
  const [workspace, other] = [await server.workspace(), await server.workspace()];
  const { id, email, client } = await workspace.member();
  const { ticket } = (await client.ticket_create({ subject: "No power", assignee: email })).data;
  assert.equal(ticket.assignee_id, id);
  await assert.rejects(client.ticket_create({ subject: "No power", assignee: other.owner.id }), { code: "NOT_FOUND" });
});
`,
};
