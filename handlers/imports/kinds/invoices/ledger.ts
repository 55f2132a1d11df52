// A ledger has a posting for each account that an invoice touches. Only those to the receivable say what is owed.

import { RowProblem } from "../../tally.ts";
import type { Entry } from "../shape.ts";
import { amountOn, sum } from "./lines.ts";

export const isReceivable = (account: string) =>
  /receivable|\bA\/R\b|^AR$|debtors|forderungen|debitoren/i.test(account) &&
  !/\b(?:tax|vat|gst|interest|loans?|allowance)\b/i.test(account);

export const LEDGER_REMEDY = "Export a list of invoices instead.";

/** The postings that raised the invoice, its total, and what was set against it since. */
export function postedIn(lines: Entry[]): { raised: Entry[]; total: bigint; paid: bigint } {
  const postings = lines
    .filter(({ values }) =>
      [values.account, values.account_type].some((name) => isReceivable(String(name ?? ""))),
    )
    .map((entry) => {
      const [debit, credit] = [amountOn(entry, "debit"), amountOn(entry, "credit")];
      const size = (amount = 0n) => (amount < 0n && debit === undefined ? -amount : amount);
      const hasSides = debit !== undefined || credit !== undefined;
      return { entry, amount: hasSides ? (debit ?? 0n) - size(credit) : (amountOn(entry, "amount") ?? 0n) };
    });
  const debits = postings.filter(({ amount }) => amount > 0n);
  const first = debits[0] ?? postings.find(({ amount }) => amount === 0n);
  if (!first)
    throw new RowProblem(
      null,
      `The file is a ledger, and has no posting that raises this invoice in accounts receivable. ${LEDGER_REMEDY}`,
    );
  const { source_id, issue_date } = first.entry.values;
  const later = debits.find(({ entry: { values } }) => (values.issue_date ?? issue_date) !== issue_date);
  if (later)
    throw new RowProblem(
      null,
      `The file is a ledger, and line ${first.entry.line} has raised this invoice on another day. ${LEDGER_REMEDY}`,
      later.entry.line,
    );
  // A credit in the invoice's own transaction is a discount. So is one among plain lines that all name the receivable.
  const arePlain = postings.length === lines.length && lines.every(({ values }) => !values.credit);
  const isDiscount = ({ values }: Entry) =>
    (source_id !== undefined || arePlain) &&
    values.source_id === source_id &&
    values.issue_date === issue_date &&
    values.type === first.entry.values.type;
  const own = postings.filter(({ entry, amount }) => amount >= 0n || isDiscount(entry));
  const total = sum(own.map(({ amount }) => amount));
  return {
    raised: own.map(({ entry }) => entry),
    total,
    paid: total - sum(postings.map(({ amount }) => amount)),
  };
}
