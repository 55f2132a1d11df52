import type { ResourceDefinition } from "svc/internal";
import { contactShape } from "./contacts.ts";
import { dealShape, leadShape } from "./crm.ts";
import { invoices } from "./invoices/index.ts";
import { recordsOf } from "./records.ts";
import { exportedOf, resourceShape } from "./resource.ts";
import type { ReadOptions, Shape } from "./shape.ts";

/** Files of these were imported before `external_id` was a field, and are still matched by what they gave as their id. */
const FIRST_KINDS = ["clients", "deals", "leads", "prospects"];

export function shapeOf(
  { kind, properties = [], currency }: ReadOptions,
  resource?: ResourceDefinition,
): Shape {
  if (kind === "records") return recordsOf(properties);
  if (kind === "invoices") {
    const shape = invoices(currency?.toUpperCase());
    return { ...shape, exported: [...shape.exported, ...(resource ? exportedOf(resource) : [])] };
  }
  if (!resource) throw new Error(`Reading ${kind} takes their resource's definition.`);
  const plain = resourceShape(resource, FIRST_KINDS.includes(kind));
  const shape = resource.import?.contact ? contactShape(resource, plain) : plain;
  return kind === "deals" ? dealShape(shape) : kind === "leads" ? leadShape(shape) : shape;
}
