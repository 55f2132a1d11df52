import { minorDigitsOf } from "svc/internal/text";
import type { Binding } from "./columns.ts";
import { isBlank, textOf } from "./source.ts";
import type { Table } from "./table.ts";
import { folded } from "./words.ts";

/** What a column's amounts count. `unknown` is for whole numbers from an API that may mean either unit. */
export type Counting = "main" | "minor" | "stripe" | "unknown";

/** Where Stripe's API differs from ISO 4217. HUF and TWD differ only in payouts. See https://docs.stripe.com/currencies. */
const STRIPE_DIGITS: Record<string, number> = { ISK: 2, UGX: 2, MGA: 0 };

/** How many places the decimal mark moves to the right, to give the currency's minor unit. */
export function placesOf(counting: Counting, currency: string | undefined): number {
  const digits = minorDigitsOf(currency);
  if (counting === "stripe") return digits - (STRIPE_DIGITS[currency ?? ""] ?? digits);
  return counting === "minor" ? 0 : digits;
}

/** Members that only these APIs have, all of which count in the minor unit. */
const MINOR_APIS = [
  ["object", "resource_version"], // Chargebee
  ["entity", "amount_due"], // Razorpay
  ["test_mode", "total_formatted"], // Lemon Squeezy
  ["collection_mode", "details.totals.total"], // Paddle
];
/** The last part of a path to the number in an object such as `{"amount": 1250, "currency": "USD"}`. */
const IN_MONEY_OBJECT = /\.(?:amount|value)$/i;

export function countingOf({ header, index }: Binding, { headers, sample, source }: Table): Counting {
  if (/(?:cents|centamount|minorunits?(?:value)?)$/.test(folded(header))) return "minor";
  // What people write into an object follows no rule of the API's.
  if (/(?:^|\.)(?:metadata|meta_data|notes)\./.test(header)) return "main";
  const cellsAt = (at: number) => sample.map(({ cells }) => cells[at]).filter((cell) => !isBlank(cell));
  const owners = header.split(".").map((_, depth, parts) =>
    parts
      .slice(0, depth)
      .map((part) => `${part}.`)
      .join(""),
  );
  const has = (name: string) => owners.some((owner) => headers.includes(owner + name));
  const holds = (name: string, pattern: RegExp) =>
    owners.some((owner) => cellsAt(headers.indexOf(owner + name)).some((cell) => pattern.test(textOf(cell))));
  const isWhole = cellsAt(index).every((cell) => /^-?\d+$/.test(textOf(cell)));

  // Unlike its dashboard's exports, Stripe's API counts in the minor unit.
  if (has("livemode")) return "stripe";
  if (MINOR_APIS.some((names) => names.every(has))) return "minor";
  if (holds("object", /^invoice$/)) {
    // Recurly's invoices have a state where the others have a status, and count in the main unit.
    if (has("state") && !has("status")) return "main";
    return has("currency_code") ? "minor" : "stripe";
  }
  if (!isWhole) return "main";
  const isAsInApi = source.format === "json" || has("amount_due") || has("amount_paid");
  if (isAsInApi && holds("id", /^in_/) && holds("currency", /^[a-z]{3}$/)) return "stripe";
  // Square ends the name of each amount so.
  if (
    /(?:_m|[a-z]M)oney\.amount$/.test(header) &&
    cellsAt(index).every((cell) => source.format !== "json" || typeof cell !== "string")
  )
    return "minor";
  const owner = header.replace(IN_MONEY_OBJECT, ".");
  const parts = headers.filter((other) => other.startsWith(owner));
  const isMoneyObject =
    owner !== header && parts.length <= 3 && parts.some((part) => /\.currency\w*$/i.test(part));
  // Pipedrive's leads have theirs in the main unit.
  const isKnown = header === "value.amount" || cellsAt(index).some((cell) => typeof cell === "string");
  return source.format === "json" && isMoneyObject && !isKnown ? "unknown" : "main";
}
