// An invoice's total, from whichever columns the file has.

import { roundedProduct } from "../../read/figures.ts";
import { RowProblem } from "../../tally.ts";
import type { Entry, Values } from "../shape.ts";
import { amountOn, figureOn, ifReadable, priceOn, sum, taxOn } from "./lines.ts";

/** What the file's invoices of several lines show of one column. */
export interface Habit {
  /** One of them has different values in it. */
  varies: boolean;
  /** A few of the values that a line repeats. */
  repeated: Set<string>;
  /** The columns of lines are labelled as such, and this one stands before them without that label. */
  standsApart?: boolean;
}

export type Habits = Record<"total_cents" | "amount" | "subtotal", Habit>;

interface Stated {
  entry: Entry;
  value: bigint;
}

const statedIn = (lines: Entry[], read: (entry: Entry) => bigint | undefined): Stated[] =>
  lines.flatMap((entry) => {
    const value = read(entry);
    return value === undefined ? [] : { entry, value };
  });

const sumOf = (stated: Stated[]) => sum(stated.map(({ value }) => value));
const isUniform = (stated: Stated[]) => stated.every(({ value }) => value === stated[0]?.value);

function lineAmountOn(entry: Entry): bigint | undefined {
  const figure = figureOn(entry, "line_amount");
  return figure && roundedProduct(figure);
}

/** Whether the value is what its own line comes to, with or without tax. Nothing if the line does not say. */
function isOfLine({ entry, value }: Stated): boolean | undefined {
  const nets = [priceOn, lineAmountOn].flatMap((read) => ifReadable(() => read(entry)) ?? []);
  const fits = (net: bigint) =>
    [0n, ifReadable(() => taxOn(entry, net)), ifReadable(() => amountOn(entry, "line_tax"))].some(
      (tax = 0n) => (net + tax - value) ** 2n <= 1n,
    );
  return nets.length === 0 ? undefined : nets.some(fits);
}

/** Whether lines that all have the same value each have it of their own. Otherwise it is the invoice's, and counts once. */
function addsUp(stated: Stated[], name: string, invoice: Values, habit: Habit): boolean {
  const { varies, repeated, standsApart } = habit;
  const each = (stated[0] as Stated).value;
  const own = stated.map(isOfLine);
  if ((own.includes(false) || standsApart) && !varies) return false;
  if (varies || own.every(Boolean)) return true;
  const {
    paid_cents: paid,
    outstanding_cents: balance,
    status,
  } = invoice as Record<string, number | undefined>;
  const isSettled = (status as unknown) === "paid" && paid !== undefined;
  const owed = balance !== undefined || isSettled ? BigInt((paid ?? 0) + (balance ?? 0)) : undefined;
  if (owed === each || owed === sumOf(stated)) return owed !== each;
  if (repeated.size > 1) return false;
  throw new RowProblem(
    name,
    "Each line of this invoice has the same amount. Map the column to total_cents if that is the total, or to line_amount if they add up.",
  );
}

/** A column named Total counts once, unless its values are plainly those of the lines. */
function fromTotals(stated: Stated[], { varies, repeated }: Habit): bigint {
  const [first] = stated as [Stated];
  if (stated.length === 1) return first.value;
  const areOwn = stated.every(isOfLine);
  const other = stated.find(({ value }) => value !== first.value);
  if (other && !areOwn)
    throw new RowProblem(
      "total_cents",
      `It differs from line ${first.entry.line}, which has the same invoice number. Map the column to line_amount if they add up.`,
      other.entry.line,
    );
  if (!areOwn || first.value === 0n) return first.value;
  const figuresOf = ({ entry: { values } }: Stated) =>
    JSON.stringify([values.item, values.quantity, values.unit_price]);
  // Lines that are alike in everything are one line twice over, unless the file's other totals are those of lines.
  const isCopied = stated.every((line) => figuresOf(line) === figuresOf(first));
  return other || varies || (!isCopied && repeated.size <= 1) ? sumOf(stated) : first.value;
}

/** The lines' amounts with their taxes, and what the invoice as a whole adds or takes off. */
function withCharges(nets: Stated[], lines: Entry[]): bigint {
  const taxes = nets.map(({ entry, value }) => {
    const tax = taxOn(entry, value);
    // A line's total has its tax in it already where its price or its subtotal says so.
    const bases = [() => priceOn(entry), () => amountOn(entry, "subtotal")].flatMap(
      (read) => ifReadable(read) ?? [],
    );
    const isIncluded = bases.some(
      (base) => base !== value && (base + taxOn(entry, base) - value) ** 2n <= 1n,
    );
    return { entry, value: isIncluded ? 0n : tax };
  });
  const once = (name: string) => statedIn(lines, (entry) => amountOn(entry, name))[0]?.value ?? 0n;
  // The same tax beside amounts that are far apart is the whole invoice's, unless its header says whose it is.
  const [least = 0n, ...others] = nets.map(({ value }) => value).sort((a, b) => Number(a - b));
  const owner = figureOn((nets[0] as Stated).entry, "line_tax")?.owner;
  const isShared =
    isUniform(taxes) && (owner ? owner === "invoice" : (others.at(-1) ?? least) - least > 100n);
  const tax = isShared ? (taxes[0]?.value ?? 0n) : sumOf(taxes);
  const hasLineTax = lines.some(({ values }) => values.line_tax !== undefined);
  const discount = once("invoice_discount");
  if (discount !== 0n && tax !== 0n && !hasLineTax)
    throw new RowProblem(
      "invoice_discount",
      "The tax may be due before or after it. Add each invoice's total to the file.",
    );
  return (
    sumOf(nets) +
    (hasLineTax && tax !== 0n ? tax : tax + once("invoice_tax")) +
    once("shipping") +
    once("adjustment") -
    (discount < 0n ? -discount : discount)
  );
}

/** Nothing, if no line has an amount. `invoice` has the values that the lines agree on. */
export function totalOf(lines: Entry[], invoice: Values, habits: Habits): bigint | undefined {
  const totals = statedIn(lines, ({ values }) =>
    values.total_cents === undefined ? undefined : BigInt(values.total_cents as number),
  );
  if (totals.length > 0) return fromTotals(totals, habits.total_cents);

  const column = (name: "amount" | "subtotal") => {
    const stated = statedIn(lines, (entry) => amountOn(entry, name));
    const isRepeated = stated.length > 1 && isUniform(stated) && stated[0]?.value !== 0n;
    return isRepeated && !addsUp(stated, name, invoice, habits[name]) ? stated.slice(0, 1) : stated;
  };
  const amounts = column("amount");
  if (amounts.length > 0) {
    // An amount is taken to have its tax in it, unless it is just quantity times price.
    const isNet = amounts.every(({ entry, value }) => value === ifReadable(() => priceOn(entry)));
    const isWhole = amounts.length === 1 && lines.length > 1;
    const owed = Number(invoice.paid_cents ?? 0) + Number(invoice.outstanding_cents);
    return isNet && !isWhole && owed !== Number(sumOf(amounts))
      ? withCharges(amounts, lines)
      : sumOf(amounts);
  }
  if (lines.every(({ values }) => values.line_amount === undefined)) {
    const subtotals = column("subtotal");
    const discounted = subtotals.find(
      ({ entry, value }) =>
        /[1-9]/.test(figureOn(entry, "discount")?.digits ?? "") && value !== ifReadable(() => priceOn(entry)),
    );
    if (discounted)
      throw new RowProblem(
        "discount",
        "The subtotal may be before or after it. Add a total to the file, or leave this column out with --map if it is taken off already.",
        discounted.entry.line,
      );
    const isWhole = subtotals.length === 1 && lines.length > 1;
    const taxes = isWhole
      ? statedIn(lines, (entry) => (entry.values.line_tax ? taxOn(entry, 0n) : undefined))
      : [];
    // Each line may have a tax of its own beside the invoice's subtotal.
    if (subtotals.length > 0)
      return withCharges(subtotals, lines) + (isUniform(taxes) ? 0n : sumOf(taxes.slice(1)));
  }
  const nets = statedIn(lines, (entry) => {
    const net = lineAmountOn(entry) ?? priceOn(entry);
    const given = ["unit_price", "quantity"].filter((name) =>
      /[1-9]/.test((net === undefined && figureOn(entry, name)?.digits) || ""),
    );
    const lacking = entry.values.unit_price ? "quantity" : "unit_price";
    if (given.length > 0)
      throw new RowProblem(lacking, "It is empty, and the line has no amount without it.", entry.line);
    return net;
  });
  const discounts = statedIn(lines, (entry) => {
    const discount = entry.values.line_amount ? undefined : figureOn(entry, "discount");
    return discount?.measure === "amount" && discount.owner !== "line" ? roundedProduct(discount) : undefined;
  });
  if (discounts.length > 1 && isUniform(discounts) && sumOf(discounts) !== 0n)
    throw new RowProblem(
      "discount",
      'Each line has the same one. Map the column to invoice_discount if it counts once, or else rename it "Line Discount Amount".',
    );
  return nets.length > 0 ? withCharges(nets, lines) : undefined;
}
