import { listOf, quoted } from "svc/internal/text";
import { numeralOf } from "../../read/numbers.ts";
import { undecided } from "../../read/source.ts";
import type { Table } from "../../read/table.ts";
import { folded, listed } from "../../read/words.ts";
import { RowProblem } from "../../tally.ts";
import { type Entry, type Folding, needed, type Shape, type Values } from "../shape.ts";
import { FIELDS } from "./fields.ts";
import { isLedger, Layout, NO_NUMBER } from "./layout.ts";
import { postedIn } from "./ledger.ts";
import { takeCurrency } from "./lines.ts";
import { statusOf } from "./statuses.ts";
import { totalOf } from "./totals.ts";

/** The values that an invoice keeps. Its lines must agree on these, and on what is paid. */
const KEPT = [
  "source_id",
  "external_id",
  "invoice_number",
  "customer_name",
  "customer_email",
  "client",
  "client_source_id",
  "status",
  "currency",
  "issue_date",
  "due_date",
  "first_settled_at",
  "last_sent_at",
];
const AGREED = [...KEPT, "paid_cents", "outstanding_cents", "is_paid"];
/** A ledger's balance runs over all its invoices, and its ids are those of transactions. */
const NOT_IN_LEDGER = ["source_id", "paid_cents", "outstanding_cents"];
const OF_LINES = listed(
  "item,quantity,unit_price,subtotal,discount,line_tax,second_tax,tax_rate,tax_name,invoice_tax,invoice_discount,shipping,adjustment",
);
const AMOUNTS = ["total_cents", "amount", "line_amount", "subtotal", "unit_price", "debit"];

/** `currency` is the one for rows that name none. */
export function invoices(currency: string | undefined): Shape {
  const layout = new Layout();
  return {
    fields: FIELDS,
    prefixes: ["invoice"],
    required: [
      ["invoice_number"],
      ["customer_name", "client", "customer_email", "last_name"],
      [...AMOUNTS, "outstanding_cents"],
    ],
    exported: ["id", ...KEPT, "total_cents", "paid_cents", "outstanding_cents"],
    needsCurrency: true,
    hasLineItems: true,
    uniqueField: "invoice_number",
    reasonToSkip: (text) => layout.reasonToSkip(text),
    keyOf: (text) => layout.keyOf(text),
    survey: (text) => layout.survey(text),
    warningsFor(mapped, table) {
      layout.settle(mapped, table);
      checkTotalsIn(table, mapped);
      return warningsFor(mapped, table, layout);
    },
    fold(lines, folding) {
      const own = lines[0]?.values.currency as string | undefined;
      for (const entry of lines.slice(1)) {
        const { customer_name, client, currency: named = currency } = entry.values;
        if (own && named === currency && named !== own && (customer_name ?? client) === undefined)
          takeCurrency(entry, own);
      }
      return invoiceOf(lines, folding, layout);
    },
  };
}

/** Throws if a total would have to be guessed from a price or a balance alone. */
function checkTotalsIn({ headers, unbound, sample }: Table, mapped: Set<string>): void {
  const sources = AMOUNTS.filter((name) => mapped.has(name)).join();
  if (sources === "unit_price" && !mapped.has("quantity"))
    throw undecided(
      'The file has prices, but no totals or quantities. Name a column with --map "Column=total_cents" or "Column=quantity".',
    );
  const isFigures = (index: number) => sample.some(({ cells }) => numeralOf(cells[index] ?? ""));
  const other = unbound.find(
    (index) => /total|amount|amt|gross|value|price|sum/i.test(headers[index] ?? "") && isFigures(index),
  );
  if (sources === "" && other !== undefined)
    throw undecided(
      `No column is known to hold the total. If ${quoted(headers[other] as string)} does, map it to total_cents with --map, and otherwise leave it out.`,
    );
}

function warningsFor(mapped: Set<string>, { bindings }: Table, { hasCredits }: Layout): string[] {
  const has = (...names: string[]) => names.some((name) => mapped.has(name));
  const warnings: string[] = [];
  const parts = bindings
    .filter(({ field }) => OF_LINES.includes(field.name))
    .sort((a, b) => a.index - b.index)
    .map(({ header }) => quoted(header));
  if (parts.length > 0)
    warnings.push(
      `An invoice keeps its total and not its parts, so ${listOf(parts, "and")} will not be stored.`,
    );
  if (!has("due_date"))
    warnings.push("The file has no due dates, so none of its new invoices can become overdue.");
  if (!has(...AMOUNTS, "paid_cents"))
    warnings.push("The file has no totals, so a new invoice's total is its amount due.");
  if (isLedger(mapped) ? hasCredits : has("paid_cents", "outstanding_cents")) return warnings;
  const result = has("status", "is_paid")
    ? "an invoice that is partly paid counts as unpaid"
    : "its new invoices count as unpaid";
  return [...warnings, `The file has no balances, so ${result}. Check them before chasing any.`];
}

function invoiceOf(lines: Entry[], folding: Folding, layout: Layout): Values {
  const { mapped, isExact } = folding;
  const posted = isLedger(mapped) ? postedIn(lines) : undefined;
  const hasLineIds =
    layout.hasLineIds && ["amount", "line_amount", "quantity", "item"].some((name) => mapped.has(name));
  // A list of transactions has one posting for each invoice, whose id and open balance are the invoice's own.
  const isJournal = posted && (lines.length > posted.raised.length || mapped.has("debit"));
  const ignored = isJournal ? NOT_IN_LEDGER : hasLineIds ? ["source_id"] : [];
  const invoice = agreed(
    posted?.raised ?? lines,
    ignored.length > 0 ? AGREED.filter((name) => !ignored.includes(name)) : AGREED,
  );
  if (posted) Object.assign(invoice, agreed(lines, ["customer_name", "client", "currency"]));
  const first = (name: string) => lines.find(({ values }) => values[name] !== undefined)?.values[name];
  const status = statusFrom(invoice, first);
  if (status) invoice.status = status;
  if (invoice.invoice_number === NO_NUMBER && !isExact) invoice.invoice_number = undefined;

  // A draft may have no number yet. Its id stands in until a later export brings one.
  const number = needed(
    invoice.invoice_number ?? (status === "draft" ? invoice.source_id : undefined),
    "invoice_number",
  );
  const person = () => [first("first_name"), first("last_name")].filter(Boolean).join(" ") || undefined;
  const customer_name = needed(
    invoice.customer_name ?? invoice.client ?? person() ?? invoice.customer_email,
    "customer_name",
  );
  const stated = posted?.total ?? totalOf(lines, invoice, layout.habits);
  const column = AMOUNTS.find((name) => mapped.has(name));
  const total = Number(stated ?? (column ? needed(undefined, column) : totalFromBalance(invoice, layout)));
  if (total < 0)
    throw new RowProblem(
      column ?? null,
      "The invoice's total is negative. A credit note needs a type column that says so.",
    );
  if (!Number.isSafeInteger(total)) throw new RowProblem(column ?? null, "The invoice's total is too large.");
  if (invoice.currency === undefined)
    throw new RowProblem("currency", "It is empty. Fill it in, or give --currency.");
  if (posted && posted.paid > 0n) invoice.paid_cents = Number(posted.paid);

  const values: Values = isExact ? { client: null } : {};
  for (const name of KEPT) if (invoice[name] !== undefined) values[name] = invoice[name];
  const isAssumed = !column && !mapped.has("paid_cents") && layout.due !== "total";
  if (isAssumed) values.is_total_assumed = true;
  const hasBalances = mapped.has("outstanding_cents") && !isJournal;
  const note = (text: string) => folding.tally.note(text, quoted(number as string));
  return {
    ...values,
    invoice_number: number,
    customer_name,
    total_cents: total,
    paid_cents: paidOf(invoice, total, hasBalances, note),
  };
}

/** Some programs say in one column whether an invoice was issued, and in another whether it is paid. */
function statusFrom({ status, invoice_number }: Values, first: (name: string) => unknown): unknown {
  const payment = first("payment_status") as string | undefined;
  if (first("is_void") || (payment && folded(payment) === "reversed")) return "void";
  if (status !== undefined && status !== "sent") return status;
  const second = payment && statusOf(payment);
  if (first("is_draft") || second === "draft" || invoice_number === NO_NUMBER) return "draft";
  return second === "paid" ? "paid" : (status ?? (second || undefined));
}

/** For a file that says only what is owed, and perhaps what is paid. */
function totalFromBalance(invoice: Values, { due }: Layout): number {
  const balance = needed(invoice.outstanding_cents as number | undefined, "outstanding_cents");
  const paid = Number(invoice.paid_cents ?? 0);
  if (due === undefined && paid > 0 && paid <= balance)
    throw new RowProblem(
      "outstanding_cents",
      "It may be the total, or what is left of it. Map the column to total_cents, or rename it Balance.",
    );
  const total = due === "total" && balance !== 0 ? balance : balance + paid;
  if (total !== 0) return total;
  throw new RowProblem(
    "outstanding_cents",
    "Nothing is due, and the file has no total. Export it with each invoice's total.",
  );
}

function paidOf(invoice: Values, total: number, hasBalances: boolean, note: (text: string) => void): number {
  const { status, is_paid } = invoice;
  const { paid_cents: stated, outstanding_cents: balance } = invoice as Record<string, number | undefined>;
  const isOwed = status !== "void" && status !== "draft";
  if (status === "paid" || (isOwed && is_paid)) return total;
  if (isOwed && stated === undefined && hasBalances) {
    if (balance === undefined) note("Invoices with an empty balance, taken as unpaid");
    else if (balance > total)
      note("Invoices with a balance above their total, as a running balance would be, taken as unpaid");
  }
  // Credit that was applied lowers the balance without being a payment. Either way, that part is not owed.
  const paid = Math.max(stated ?? 0, isOwed && balance !== undefined ? total - balance : 0);
  if (paid > total) note("Overpaid invoices, taken as paid in full");
  return Math.min(paid, total);
}

function agreed(lines: Entry[], names: string[]): Values {
  const invoice: Values = {};
  for (const { line, values } of lines) {
    for (const name of names) {
      if (values[name] === undefined) continue;
      invoice[name] ??= values[name];
      if (invoice[name] === values[name]) continue;
      throw new RowProblem(
        name,
        `It differs from line ${lines[0]?.line}, which has the same invoice number.`,
        line,
      );
    }
  }
  return invoice;
}
