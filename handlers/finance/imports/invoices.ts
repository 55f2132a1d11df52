import { and, eq, sql } from "drizzle-orm";
import { currentWorkspace, quoted } from "svc/internal";
import { invoices, payments } from "../../../generated/resources/finance.ts";
import type { Invoice } from "../../../generated/types.ts";
import { clientFinder } from "../../crm/extends/imports.ts";
import {
  type Batch,
  type Importer,
  merge,
  nameToKeep,
  RowProblem,
  refuseBlank,
  type Stored,
} from "../../imports/index.ts";
import { invoiceFingerprint, isSameInvoice, isUnnumbered } from "./identity.ts";
import { withStoredNumbers } from "./numbers.ts";

type Given = Pick<Invoice, "invoice_number" | "customer_name" | "currency" | "total_cents" | "paid_cents"> &
  Partial<Invoice> & {
    source_id?: string;
    /** Null in our own exports, for an invoice that has no client. */
    client?: string | null;
    client_source_id?: string;
    /** The file has only what is still owed, which stands in for the total. */
    is_total_assumed?: true;
  };

type Terms = Pick<Invoice, "status" | "currency" | "total_cents" | "paid_cents">;
type Before = Stored<typeof invoices>;

/** The file's terms, as far as what has happened to the invoice here allows. */
function termsOf(batch: Batch, given: Given, before: Before | undefined, hasPayments: boolean): Terms {
  const { currency, total_cents } = given;
  const paidBefore = before?.paid_cents ?? 0;
  const note = (text: string) => batch.tally.note(text, quoted(given.invoice_number));
  if (before && paidBefore > 0) {
    // The amount is not quoted, since the starter may lack the right to read it.
    if (currency !== before.currency)
      throw new RowProblem("currency", "Some of this invoice is paid, so its currency cannot change.");
    if (total_cents < paidBefore)
      throw new RowProblem("total_cents", "More than this total has been paid of this invoice.");
    if (hasPayments && total_cents !== before.total_cents)
      throw new RowProblem(
        "total_cents",
        "This invoice has payments, so its total cannot change. Void them first.",
      );
  }
  if (before && given.paid_cents > paidBefore && !batch.may("finance_record_payment"))
    throw new RowProblem(
      "paid_cents",
      "Raising what is paid of an invoice takes the scope finance.payments.write.",
    );
  if (given.paid_cents < paidBefore) note("Invoices that keep a higher paid amount than the file's");
  if (given.status === "void" && hasPayments)
    note("Invoices that are not voided, because they have payments");

  const paid_cents = Math.max(given.paid_cents, paidBefore);
  const stated = given.status ?? before?.status ?? "sent";
  const terms = { currency, total_cents, paid_cents };
  if (stated === "void" && !hasPayments) return { ...terms, status: "void" };
  if (paid_cents === total_cents && (paid_cents > 0 || stated === "paid"))
    return { ...terms, status: "paid" };
  return { ...terms, status: stated === "draft" && paid_cents === 0 ? "draft" : "sent" };
}

/** Why the row may not change the invoice, if it may not. */
function reasonToLeave({ overwrite }: Batch, given: Given, { status }: Before): string | undefined {
  if (status === "void") return "Invoices that are void here, and so cannot change";
  const isOlder = given.status === "draft" && status !== "draft" && !overwrite;
  return isOlder ? "Invoices that are drafts in the file and sent here, left as they are" : undefined;
}

/** A list of balances must not shrink an invoice whose total is known. */
function withKnownTotal(given: Given, before: Before | undefined): Given {
  if (!given.is_total_assumed || !before || before.total_cents < given.total_cents) return given;
  const owed = given.total_cents - given.paid_cents;
  return { ...given, total_cents: before.total_cents, paid_cents: before.total_cents - owed };
}

async function withPayments({ db }: Batch, rows: Before[]): Promise<Set<string>> {
  const ids = rows.filter(({ paid_cents }) => paid_cents > 0).map(({ id }) => id);
  if (ids.length === 0) return new Set();
  const isStanding = and(eq(payments.workspace_id, currentWorkspace), eq(payments.status, "recorded"));
  const found = await db
    .select({ id: payments.invoice_id })
    .from(payments)
    .where(and(isStanding, sql`${payments.invoice_id} = any(${sql.param(ids)}::uuid[])`));
  return new Set(found.map(({ id }) => id));
}

/** It writes no payment and emits no event: what a file says was paid is history. */
export const invoiceImporter: Importer<Given> = {
  kind: "invoices",
  tool: "finance_import_invoices",
  otherTools: ["finance_record_payment", "crm_get_client", "crm_create_client"],
  async store(batch, read) {
    const entries = await withStoredNumbers(batch, read);
    for (const entry of entries)
      if (entry.values.source_id === undefined) entry.fingerprint = invoiceFingerprint(entry.values);
    const rows = entries.map(({ values, ownId }) => Object.assign(values, { isExact: ownId !== undefined }));
    // A customer is linked to a client of that name if there is one. Only a client column makes clients.
    const linkOf = (given: Given) =>
      given.client === undefined ? { ...given, client: given.customer_name } : given;
    const { clientOf, noteSeveral, makeClients } = await clientFinder(batch, rows.map(linkOf), rows);
    let paidHere = new Set<string>();
    await merge(batch, entries, {
      table: invoices,
      rules: { name: "customer_name", email: "customer_email" },
      judge: isSameInvoice,
      together: ["status", "currency", "total_cents", "paid_cents"],
      async prepare(found) {
        paidHere = await withPayments(batch, found);
      },
      beforeWrite: makeClients,
      decide(file, before) {
        const reason = before && reasonToLeave(batch, file, before);
        if (reason && file.status !== "void") batch.tally.note(reason, quoted(file.invoice_number));
        const given: Given = reason ? before : withKnownTotal(file, before);
        const client = reason ? undefined : clientOf(linkOf(given));
        if (!client) refuseBlank("client", given.client);
        if (!before?.clientId) noteSeveral(linkOf(given));
        return {
          invoice_number:
            before && isUnnumbered(given, given.source_id) ? before.invoice_number : given.invoice_number,
          external_id: given.external_id ?? before?.external_id ?? null,
          customer_name: nameToKeep(given.customer_name, given.customer_email, before?.customer_name),
          customer_email: given.customer_email ?? before?.customer_email ?? null,
          clientId: (given.client ? (client ?? before?.clientId) : (before?.clientId ?? client)) ?? null,
          ...termsOf(batch, given, before, paidHere.has(before?.id ?? "")),
          issue_date: given.issue_date ?? before?.issue_date ?? null,
          due_date: given.due_date ?? before?.due_date ?? null,
          first_settled_at: before?.first_settled_at ?? given.first_settled_at ?? null,
          last_sent_at: before?.last_sent_at ?? given.last_sent_at ?? null,
        };
      },
    });
  },
};
