import { ToolError } from "svc";
import { quoted } from "svc/internal";
import type { Shipment } from "../../../generated/types.ts";
import type { Cell, Report, Tone } from "./report.ts";

/** All text, and without the members that are unknown, so that equal data is stored equally. */
export type ShipmentRow = { key: string } & Partial<Record<keyof Shipment, string>>;

const TONES: [Tone, RegExp][] = [
  ["bad", /\b(?:exception|fail\w*|lost|damaged|returned|undeliver\w+|not delivered|cancell?ed)\b/i],
  ["warn", /\b(?:delay\w*|late|held|hold|customs)\b/i],
  ["good", /^(?:delivered|received|completed?)\b/i],
  ["info", /\b(?:transit|shipped|dispatched|out for delivery)\b/i],
];

/** Runs of digits count as numbers. It asks no locale, so that every server sorts alike. */
const sortKey = (key: string) => `${key.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${key}`;

/** In the order of their keys, so that the order in which they were sent is no change. */
export function shipmentRows(given: Shipment[]): ShipmentRow[] {
  const byKey = new Map<string, ShipmentRow>();
  for (const [index, shipment] of given.entries()) {
    const key = String(shipment.key);
    if (byKey.has(sortKey(key)))
      throw new ToolError(
        "INVALID_FIELD",
        `shipments[${index}].key repeats ${quoted(key)}, and must be unique.`,
      );
    const known = Object.entries(shipment)
      .map(([name, value]) => [name, String(value ?? "").trim()])
      .filter(([, text]) => text !== "");
    byKey.set(sortKey(key), { ...Object.fromEntries(known), key });
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

function toneOf({ status, delivered_at }: ShipmentRow): Tone | undefined {
  if (status === undefined) return delivered_at === undefined ? undefined : "good";
  return TONES.find(([, words]) => words.test(status.replace(/[_-]/g, " ")))?.[0];
}

function pair(text: string | undefined, note: string | undefined): Cell {
  return text !== undefined && note !== undefined ? { text, note } : (text ?? note ?? null);
}

const after = (word: string, value: string | undefined) => value && `${word} ${value}`;

function progress({ progress_percent: given }: ShipmentRow): Cell {
  const percent = Number(given?.replace(/%$/, "") || Number.NaN);
  return Number.isFinite(percent) ? { percent } : (given ?? null);
}

const COLUMNS: Record<string, (row: ShipmentRow) => Cell> = {
  Shipment: (row) => pair(row.key, row.reference),
  Status: (row) => (row.status === undefined ? null : { state: row.status, tone: toneOf(row) }),
  Carrier: (row) => pair(row.carrier, row.tracking_number),
  Route: (row) => pair(after("to", row.destination), after("from", row.origin)),
  Shipped: (row) => row.shipped_at ?? null,
  Arrival: (row) => pair(row.delivered_at, after("ETA", row.eta)),
  Progress: progress,
  Updated: (row) => row.updated_at ?? null,
};

export function shipmentReport(rows: ShipmentRow[]): Report {
  const tones = rows.map(toneOf);
  const counted = (...wanted: Tone[]) => tones.filter((tone) => tone && wanted.includes(tone)).length;
  const used = Object.entries(COLUMNS).filter(([, cell]) => rows.some((row) => cell(row) !== null));
  return {
    figures: {
      Shipments: rows.length,
      "On the way": counted("info"),
      Delivered: counted("good"),
      "Need attention": counted("warn", "bad"),
    },
    sections: [
      {
        title: "Shipments",
        columns: used.map(([name]) => name),
        rows: rows.map((row) => used.map(([, cell]) => cell(row))),
      },
    ],
  };
}
