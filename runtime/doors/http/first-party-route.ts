import type { Hono } from "hono";
import { FIRST_PARTY_PATH, isFirstPartyPath, ORG_HEADER } from "../../contract/first-party.ts";
import { admit } from "../../core/admit.ts";
import { invoke } from "../../core/invoke.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { memberCaller } from "../../identity/authenticate.ts";
import type { Caller } from "../../identity/caller.ts";
import { nearest } from "../../text/nearest.ts";
import { quoted } from "../../text/phrases.ts";
import type { IdTokenVerifier } from "../sign-in/id-tokens.ts";
import type { HttpContext, HttpEnv } from "./exchange.ts";
import { bearerToken, readInput, sentUrl } from "./read-request.ts";

/** The route that takes an ID token. Add it after the bound routes, some of which have the same form. */
export function addFirstPartyRoute(app: Hono<HttpEnv>, services: Services): void {
  const toolNames = new Map(
    [...services.catalog.tools.values()]
      .filter(({ doors }) => doors.includes("first_party"))
      .map(({ module, action, name }) => [`/v1/${module}/${action}`, name]),
  );
  let verifier: Promise<IdTokenVerifier> | undefined;

  async function authenticate(c: HttpContext): Promise<Caller> {
    const org = c.req.header(ORG_HEADER);
    if (org === undefined || c.req.header("authorization") === undefined) {
      throw new ToolError(
        "UNAUTHENTICATED",
        `Send \`Authorization: Bearer <ID token>\` and \`${ORG_HEADER}\`. With a workspace token, call POST /v1/tools/{name}.`,
      );
    }
    verifier ??= import("../sign-in/id-tokens.ts").then(({ idTokenVerifier }) => idTokenVerifier(services));
    const email = await (await verifier)(bearerToken(c) ?? "");
    if (email === undefined) throw new ToolError("FORBIDDEN", "This is not a valid ID token. Get a new one.");
    const caller = await memberCaller(services.database, "first_party", org, email);
    if (caller) return caller;
    throw new ToolError(
      "FORBIDDEN",
      `${ORG_HEADER} names no workspace in which ${email} is an active member.`,
    );
  }

  app.post("/v1/:module/:action", async (c) => {
    const path = sentUrl(c).pathname;
    if (!isFirstPartyPath(path)) return c.notFound();
    const { exchange } = c.env;
    const tool = toolNames.get(path);
    exchange.route = tool === undefined ? FIRST_PARTY_PATH : path;
    exchange.caller = await authenticate(c);
    if (tool === undefined) {
      await admit(exchange.caller, services.limitRate);
      const meant = nearest(path, [...toolNames.keys()]);
      const advice = meant ? `Did you mean ${meant}?` : "GET /v1/openapi.json lists the tools.";
      throw new ToolError("NOT_FOUND", `No tool answers at ${quoted(path)}. ${advice}`);
    }
    const { status, body } = await invoke(services, {
      caller: exchange.caller,
      tool,
      requestId: exchange.id,
      idempotencyKey: c.req.header("idempotency-key"),
      readInput: () => readInput(c),
    });
    return exchange.respond(status, body);
  });
}
