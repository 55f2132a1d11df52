import { quoted } from "svc/internal/text";
import { numeralOf } from "../../read/numbers.ts";
import { undecided } from "../../read/source.ts";
import type { Table } from "../../read/table.ts";
import { folded } from "../../read/words.ts";
import { isReceivable, LEDGER_REMEDY } from "./ledger.ts";
import { isTransactionType, reasonToSkipType, statusOf } from "./statuses.ts";
import type { Habits } from "./totals.ts";

type Text = (field: string) => string;

/** Odoo gives every draft this for a number. */
export const NO_NUMBER = "/";
const OF_INVOICE = ["invoice_number", "source_id", "customer_name", "client", "total_cents", "issue_date"];
const COMPARED = ["total_cents", "amount", "subtotal"] as const;

const isNonzero = (text: string) => /[1-9]/.test(text);
const accountsOn = (text: Text) => [text("account"), text("account_type")].filter(Boolean);

/** Whether the line leaves its invoice's columns blank, as one under the first may. A row of sums names no item. */
const isContinuation = (text: Text) =>
  OF_INVOICE.every((name) => text(name) === "") &&
  (text("item") !== "" ||
    accountsOn(text).length > 0 ||
    (text("quantity") !== "" && text("unit_price") !== ""));

function dueOn(text: Text): Layout["due"] {
  const [due, paid] = [text("outstanding_cents"), text("paid_cents")];
  if (due === "" || text("total_cents") !== "") return undefined;
  if (!isNonzero(due)) return isNonzero(paid) ? "balance" : undefined;
  const status = statusOf(text("status"));
  return status === "paid" || (status === undefined && due === paid) ? "total" : undefined;
}

function standsApart({ headers, bindings }: Table): boolean {
  const [amount, price] = ["amount", "unit_price"].map(
    (name) => bindings.find(({ field }) => field.name === name)?.index ?? Infinity,
  ) as [number, number];
  const isLabelled = (header = "") => /line|item/i.test(header);
  return isLabelled(headers[price]) && amount < headers.findIndex(isLabelled);
}

/** How one file lays its invoices out over lines. It is asked about each line in order, once in each pass. */
export class Layout {
  readonly habits = Object.fromEntries(
    COMPARED.map((name) => [name, { varies: false, repeated: new Set() }]),
  ) as Habits;
  /** The lines of one invoice have different ids, which therefore are not the invoices'. */
  hasLineIds = false;
  /** Whether the amount due is what is still owed or what was asked for, as far as the file shows. */
  due: "balance" | "total" | undefined;
  hasCredits = false;
  #hasSeveralLines = false;
  #hasLoosePayment = false;
  #hasKnownType = false;
  #unknownType = "";
  #above: { key: string; reason?: string } = { key: "" };
  #surveyed: { key: string; text: Text } | undefined;

  reasonToSkip(text: Text): string | undefined {
    if (text("type") === "" && isContinuation(text)) return this.#above.reason;
    const accounts = accountsOn(text);
    const hasSides = text("debit") !== "" || text("credit") !== "";
    const isOwed = accounts.some(isReceivable);
    const typed = reasonToSkipType(text("type"));
    this.#hasKnownType ||= isTransactionType(text("type"));
    if (!this.#hasKnownType) this.#unknownType ||= text("type");
    // In a journal, what is set against the receivable says how much is paid, whichever posting comes first.
    const isSettlement =
      accounts.length > 0 && hasSides && (typed === "payments" || typed === "credit_notes");
    const isOther =
      (accounts.length > 0 || hasSides) && !isOwed && text("invoice_number") === "" && text("type") === "";
    const reason = isSettlement ? undefined : (typed ?? (isOther ? "other_transactions" : undefined));
    if (reason) this.#above = { key: "", reason };
    return reason;
  }

  keyOf(text: Text): string {
    const number = text("invoice_number");
    if (number === "" && isContinuation(text)) return this.#above.key;
    this.#above = { key: (number === NO_NUMBER ? "" : number) || text("source_id") };
    return this.#above.key;
  }

  survey(text: Text): void {
    const key = this.keyOf(text);
    const before = this.#surveyed;
    this.#surveyed = { key, text };
    this.due ??= dueOn(text);
    if (
      accountsOn(text).some(isReceivable) &&
      (isNonzero(text("credit")) || numeralOf(text("amount"))?.isNegative)
    ) {
      this.hasCredits = true;
      this.#hasLoosePayment ||= key === "" || (text("invoice_number") === "" && text("source_id") !== "");
    }
    if (key === "" || key !== before?.key) return;
    this.#hasSeveralLines = true;
    const differs = (name: string) =>
      text(name) !== "" && before.text(name) !== "" && text(name) !== before.text(name);
    // Two invoices that share a number say nothing of how lines are written.
    if (["customer_name", "client", "issue_date"].some(differs)) return;
    this.hasLineIds ||= differs("source_id");
    for (const name of COMPARED) {
      const habit = this.habits[name];
      if (differs(name)) habit.varies = true;
      else if (habit.repeated.size < 2 && isNonzero(text(name)) && before.text(name) !== "")
        habit.repeated.add(text(name));
    }
  }

  /** Ends the first pass. It throws if the file is a ledger that does not show each invoice's total and payments. */
  settle(mapped: Set<string>, table: Table): void {
    const { headers, bindings } = table;
    this.#above = { key: "" };
    this.habits.amount.standsApart = standsApart(table);
    const type = bindings.find(({ field }) => field.name === "type")?.header;
    if (type && !this.#hasKnownType && this.#unknownType)
      throw undecided(
        `The column ${quoted(type)} has only types such as ${quoted(this.#unknownType)}, which may or may not be invoices. If they all are, leave it out with --map "${type}=".`,
      );
    const due = bindings.find(({ field }) => field.name === "outstanding_cents")?.header ?? "";
    if (!/due/i.test(due) || /balance/i.test(due)) this.due = "balance";
    if (this.#hasLoosePayment)
      throw undecided(`The file is a ledger, and some of its payments name no invoice. ${LEDGER_REMEDY}`);
    if (isLedger(mapped) || mapped.has("total_cents")) return;
    const hasSides = mapped.has("debit") && mapped.has("credit");
    const hasAccounts = headers.some((header) =>
      /^account(?:type|group)$|^amountonecolumn$/.test(folded(header)),
    );
    const hasAmounts = ["amount", "line_amount", "subtotal", "unit_price"].some((name) => mapped.has(name));
    const isPosted =
      (hasSides || hasAccounts) &&
      this.#hasSeveralLines &&
      !mapped.has("line_amount") &&
      !mapped.has("unit_price");
    if (isPosted || (mapped.has("debit") && !hasAmounts))
      throw undecided(
        `The file is a ledger, and none of its accounts is named as accounts receivable. ${LEDGER_REMEDY}`,
      );
  }
}

/** A list of lines may name the receivable too, but then its amounts are the lines'. */
export const isLedger = (mapped: Set<string>) =>
  (mapped.has("account") || mapped.has("account_type")) && (mapped.has("debit") || mapped.has("amount"));
