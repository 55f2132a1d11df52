// Generated from the catalog by `svc generate`. Do not edit.
import type { components } from "./schemas.ts";

export type ClientStatus = components["schemas"]["ClientStatus"];
export type Details = components["schemas"]["Details"];
export type Client = components["schemas"]["Client"];
export type Role = components["schemas"]["Role"];
export type Plan = components["schemas"]["Plan"];
export type Seat = components["schemas"]["Seat"];
export type MemberStatus = components["schemas"]["MemberStatus"];
export type WorkspaceSummary = components["schemas"]["WorkspaceSummary"];
export type Member = components["schemas"]["Member"];
export type ApiKey = components["schemas"]["ApiKey"];
export type Door = components["schemas"]["Door"];
export type Outcome = components["schemas"]["Outcome"];
export type StoredReceipt = components["schemas"]["StoredReceipt"];
