// Generated from the catalog by `svc generate`. Do not edit.
import * as support from "svc/client-support";
import type { components, operations } from "./openapi.ts";

export { type CallOptions, type ClientOptions, SvcError } from "svc/client-support";

type CommonError = "INVALID_JSON" | "INVALID_FIELD" | "UNKNOWN_FIELD" | "UNAUTHENTICATED" | "API_KEYS_NOT_ON_PLAN" | "SCOPE_REQUIRED" | "FORBIDDEN" | "NOT_FOUND" | "IDEMPOTENCY_CONFLICT" | "PAYLOAD_TOO_LARGE" | "RATE_LIMITED" | "INTERNAL" | "UNAVAILABLE";

export type ErrorCode = "INVALID_JSON" | "INVALID_FIELD" | "UNKNOWN_FIELD" | "UNAUTHENTICATED" | "API_KEYS_NOT_ON_PLAN" | "SCOPE_REQUIRED" | "FORBIDDEN" | "NOT_FOUND" | "IDEMPOTENCY_CONFLICT" | "REVISION_CONFLICT" | "STATE_CONFLICT" | "PAYLOAD_TOO_LARGE" | "RATE_LIMITED" | "INTERNAL" | "UNAVAILABLE" | support.ClientErrorCode;

export interface SvcClient {
  /**
   * The server is up.
   */
  getHealth: support.Method<operations["getHealth"]>;
  /**
   * Every scope, with its tools and roles.
   */
  getScopes: support.Method<operations["getScopes"]>;
  /**
   * This document.
   */
  getOpenApi: support.Method<operations["getOpenApi"]>;
  /**
   * Add a client. It contacts nobody.
   *
   * Scope: crm.clients.write. Risk: R1. Roles: owner, admin, member.
   */
  crm_create_client: support.Method<operations["crm_create_client"], CommonError>;
  /**
   * Get one client.
   *
   * Scope: crm.clients.read. Risk: R0. Roles: owner, admin, member, viewer.
   */
  crm_get_client: support.Method<operations["crm_get_client"], CommonError>;
  /**
   * List the workspace's clients in stable id order.
   *
   * Scope: crm.clients.read. Risk: R0. Roles: owner, admin, member, viewer.
   */
  crm_list_clients: support.ListMethod<operations["crm_list_clients"], CommonError, "clients">;
  /**
   * Change a client. Fields that are left out keep their value.
   *
   * Scope: crm.clients.write. Risk: R1. Roles: owner, admin, member.
   */
  crm_update_client: support.Method<operations["crm_update_client"], CommonError>;
  /**
   * List the receipts of the workspace's calls, newest first. Refused and failed calls have one too.
   *
   * Scope: workspace.receipts.read. Risk: R0. Roles: owner, admin.
   */
  receipt_list: support.ListMethod<operations["receipt_list"], CommonError, "receipts">;
  /**
   * Read the whole of an answer that was cut. Start at offset 0, follow `next_offset` until it is null, and join the slices: they are that answer's `data` as JSON text. It works for 24 hours, for the member who made the call, with a credential that could still make it.
   *
   * Scope: none. Risk: R0. Roles: owner, admin, member, viewer.
   */
  result_read: support.Method<operations["result_read"], CommonError>;
  /**
   * Show who the credential acts as, in which workspace, and with which scopes and modules.
   *
   * Scope: none. Risk: R0. Roles: owner, admin, member, viewer.
   */
  whoami: support.Method<operations["whoami"], CommonError>;
}

export type Input<Name extends keyof SvcClient> = NonNullable<Parameters<SvcClient[Name]>[0]>;
export type Answer<Name extends keyof SvcClient> = Awaited<ReturnType<SvcClient[Name]>>;
/** The catalog's named types. */
export type Schemas = components["schemas"];

export const routes: Record<keyof SvcClient, support.Route> = {
  getHealth: { method: "GET", path: "/v1/health" },
  getScopes: { method: "GET", path: "/v1/scopes" },
  getOpenApi: { method: "GET", path: "/v1/openapi.json" },
  crm_create_client: { method: "POST", path: "/v1/tools/crm_create_client", writes: true },
  crm_get_client: { method: "POST", path: "/v1/tools/crm_get_client" },
  crm_list_clients: { method: "POST", path: "/v1/tools/crm_list_clients", rows: "clients" },
  crm_update_client: { method: "POST", path: "/v1/tools/crm_update_client", writes: true },
  receipt_list: { method: "POST", path: "/v1/tools/receipt_list", rows: "receipts" },
  result_read: { method: "POST", path: "/v1/tools/result_read" },
  whoami: { method: "POST", path: "/v1/tools/whoami" },
};

/** Whether `error` came from a call, and has one of `codes` if any are given. */
export const isSvcError: support.ErrorGuard<ErrorCode> = support.isSvcError;

export function createClient(options: support.ClientOptions): SvcClient {
  return support.buildClient<SvcClient>(routes, options);
}
