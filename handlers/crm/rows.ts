import { rowsOf } from "svc";
import { clients } from "./tables.ts";

export const clientRows = rowsOf(clients, { noun: "client" });
