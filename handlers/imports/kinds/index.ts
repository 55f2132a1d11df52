import type { ResourceDefinition } from "svc/internal";
import { clients, deals, leads, prospects } from "./crm.ts";
import { invoices } from "./invoices.ts";
import { recordsOf } from "./records.ts";
import type { ReadOptions, Shape } from "./shape.ts";

export function shapeOf({ kind, properties = [] }: ReadOptions, _resource?: ResourceDefinition): Shape {
  return kind === "records"
    ? recordsOf(properties)
    : { clients, deals, invoices: invoices(), leads, prospects }[kind as "clients"];
}
