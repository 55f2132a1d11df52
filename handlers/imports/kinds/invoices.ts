import { quoted } from "svc/internal/text";
import { folded } from "../read/words.ts";
import { RowProblem } from "../tally.ts";
import { choicesOf, type Entry, type Folding, field, needed, type Shape, type Values } from "./shape.ts";

const STATUSES = choicesOf({
  draft: "submitted,awaiting approval,entwurf",
  sent: "open,authorised,authorized,approved,awaiting payment,unpaid,not paid,overdue,past due,due,not due,outstanding,pending,issued,viewed,partial,partially paid,part paid,offen,überfällig",
  paid: "closed,settled,deposited,paid in full,fully paid,bezahlt",
  void: "voided,deleted,cancelled,canceled,uncollectible,written off,storniert",
});

/** By the first that a row's type matches. Any other type is skipped too. */
const TYPES: [RegExp, string | undefined][] = [
  [/credit|gutschrift|refund/, "credit_notes"],
  [/payment|zahlung/, "payments"],
  [/^bill(?!ing|able)|accpay|supplier|vendor|purchaseinvoice|eingang/, "supplier_bills"],
  [/invoice|^accrec$|^inv$|^sales?$|rechnung|fact(?:ure|ura|uur)|^$/, undefined],
];

/** What each line has of its own. Every other value is the invoice's, and its lines must agree on it. */
const OF_THE_LINE = ["amount", "line_amount", "line_tax", "type"];

const UNLESS_TOTAL = { yieldsTo: ["total_cents"] };

export const invoices = (): Shape => ({
  fields: [
    field("source_id", "id", "invoice id,transaction id,external id,id"),
    field(
      "invoice_number",
      "text",
      "invoice no,invoice num,number,num,no,invoice,doc number,document number,rechnungsnummer",
      { longest: 255 },
    ),
    field(
      "customer_name",
      "text",
      "contact name,customer full name,client name,name,customer,contact,company,kunde",
    ),
    field("customer_email", "email", "email address,email,contact email,client email,billing email"),
    field("client", "text"),
    field("client_source_id", "text", "", { longest: 255 }),
    field("type", "text", "transaction type,document type"),
    field("status", "choice", "payment status", STATUSES),
    field("currency", "currency", "currency code,währung"),
    field(
      "total_cents",
      "money",
      "total,invoice total,total amount,invoice amount,grand total,gross,gesamtbetrag",
      { least: 0 },
    ),
    field("amount", "money", "amount cents,betrag", UNLESS_TOTAL),
    field("line_amount", "money", "line total,item amount", UNLESS_TOTAL),
    field("line_tax", "money", "tax amount", { yieldsTo: ["total_cents", "amount"] }),
    field("paid_cents", "money", "invoice amount paid,amount paid,paid amount,paid,bezahlt", { least: 0 }),
    field(
      "outstanding_cents",
      "money",
      "invoice amount due,amount remaining,open balance,balance due,outstanding,amount due,balance",
      { isDashZero: true },
    ),
    field("is_paid", "boolean", "paid,bezahlt", { yieldsTo: ["paid_cents"] }),
    field("issue_date", "date", "invoice date,date,issued,transaction date,created,rechnungsdatum,datum"),
    field("due_date", "date", "due,due on,date due,fällig,fällig am,fälligkeitsdatum"),
    field("first_settled_at", "date_time"),
    field("last_sent_at", "date_time"),
  ],
  prefixes: ["invoice"],
  required: [
    ["invoice_number"],
    ["customer_name", "client", "customer_email"],
    ["total_cents", "amount", "line_amount"],
  ],
  exported: [
    "id",
    "source_id",
    "invoice_number",
    "customer_name",
    "customer_email",
    "client",
    "client_source_id",
    "status",
    "currency",
    "total_cents",
    "paid_cents",
    "outstanding_cents",
    "issue_date",
    "due_date",
    "first_settled_at",
    "last_sent_at",
  ],
  needsCurrency: true,
  hasLineItems: true,
  uniqueField: "invoice_number",
  reasonToSkip(text) {
    if (text("type") === "") return undefined;
    const type = folded(text("type"));
    const known = TYPES.find(([pattern]) => pattern.test(type));
    return known ? known[1] : "other_transactions";
  },
  keyOf: (text) => text("invoice_number") || text("source_id"),
  warningsFor(mapped) {
    const has = (...names: string[]) => names.some((name) => mapped.has(name));
    const warnings: string[] = [];
    if (!has("due_date"))
      warnings.push("The file has no due dates, so none of its new invoices can become overdue.");
    if (has("paid_cents", "outstanding_cents")) return warnings;
    const result = has("status", "is_paid")
      ? "an invoice that is partly paid counts as unpaid"
      : "its new invoices count as unpaid";
    return [...warnings, `The file has no balances, so ${result}. Check them before chasing any.`];
  },
  fold(lines, folding) {
    const invoice = agreed(lines);
    const { total_cents, outstanding_cents, is_paid, is_currency_missing, ...values } = invoice;
    // A draft may have no number yet. Its id stands in until a later export brings one.
    const invoice_number = needed(
      values.invoice_number ?? (values.status === "draft" ? values.source_id : undefined),
      "invoice_number",
    );
    const customer_name = needed(
      values.customer_name ?? values.client ?? values.customer_email,
      "customer_name",
    );
    const total = (total_cents as number | undefined) ?? totalOf(lines, folding);
    if (values.currency === undefined)
      throw new RowProblem("currency", "It is empty. Fill it in, or give --currency.");

    if (folding.isExact) values.client ??= null;
    return {
      ...values,
      invoice_number,
      customer_name,
      total_cents: total,
      paid_cents: paidOf(invoice, total, folding, invoice_number as string),
    };
  },
});

function paidOf(invoice: Values, total: number, { tally, mapped }: Folding, number: string): number {
  const { status, is_paid } = invoice;
  const { paid_cents: stated, outstanding_cents: balance } = invoice as Record<string, number | undefined>;
  const note = (text: string) => tally.note(text, quoted(number));
  const isOwed = status !== "void" && status !== "draft";
  if (status === "paid" || (isOwed && is_paid)) return total;
  if (isOwed && stated === undefined && mapped.has("outstanding_cents")) {
    if (balance === undefined) note("Invoices with an empty balance, taken as unpaid");
    else if (balance > total)
      note("Invoices with a balance above their total, as a running balance would be, taken as unpaid");
  }
  // Credit that was applied lowers the balance without being a payment. Either way, that part is not owed.
  const paid = Math.max(stated ?? 0, isOwed && balance !== undefined ? total - balance : 0);
  if (paid > total) note("Overpaid invoices, taken as paid in full");
  return Math.min(paid, total);
}

function agreed(lines: Entry[]): Values {
  const invoice: Values = {};
  for (const { line, values } of lines) {
    for (const name in values) {
      if (OF_THE_LINE.includes(name)) continue;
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

/** For a file with no totals. A column named just Amount may hold each line's amount, or repeat the invoice's. */
function totalOf(lines: Entry[], { mapped }: Folding): number {
  if (mapped.has("total_cents")) needed(undefined, "total_cents");
  const column = (name: string) => lines.flatMap(({ values }) => (values[name] as number | undefined) ?? []);
  const name = mapped.has("amount") ? "amount" : "line_amount";
  const amounts = column(name);
  const first = needed(amounts[0], name);
  const isRepeated = name === "amount" && amounts.length > 1 && amounts.every((amount) => amount === first);
  if (isRepeated && !mapped.has("line_amount"))
    throw new RowProblem(
      name,
      "Each line of this invoice has the same amount. Map the column to total_cents if that is the total, or to line_amount if they add up.",
    );
  const parts = isRepeated ? [first] : [...amounts, ...(name === "line_amount" ? column("line_tax") : [])];
  const total = Number(parts.reduce((sum, part) => sum + BigInt(part), 0n));
  if (total < 0)
    throw new RowProblem(
      name,
      "The invoice's total is negative. A credit note needs a type column that says so.",
    );
  if (!Number.isSafeInteger(total)) throw new RowProblem(name, "The invoice's total is too large.");
  return total;
}
