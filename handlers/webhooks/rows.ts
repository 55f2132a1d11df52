import { type Row, rowsOf } from "svc";
import { deliveries, endpoints } from "./tables.ts";

export type Endpoint = Row<typeof endpoints>;
export type Delivery = Row<typeof deliveries>;

export const endpointRows = rowsOf(endpoints, { noun: "webhook" });
export const deliveryRows = rowsOf(deliveries, { noun: "delivery" });
