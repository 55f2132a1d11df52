import type { Hono } from "hono";
import type { Services } from "../../core/services.ts";
import { basePathOf } from "../http/base-path.ts";
import type { HttpContext, HttpEnv } from "../http/exchange.ts";
import { startDevice } from "./device-start.ts";
import { issueToken, revokeToken } from "./keys.ts";
import { type Parameters, readParameters } from "./parameters.ts";
import { DEVICE_GRANT, METADATA_PATH, OAuthError, REVOKE_PATH, START_PATH, TOKEN_PATH } from "./protocol.ts";

type Endpoint = (services: Services, parameters: Parameters, c: HttpContext) => Promise<object>;

const ENDPOINTS: Record<string, Endpoint> = {
  [START_PATH]: startDevice,
  [TOKEN_PATH]: issueToken,
  [REVOKE_PATH]: revokeToken,
};

/** Device sign-in (RFC 8628), its metadata (RFC 8414) and revocation (RFC 7009). */
export function addOAuthRoutes(app: Hono<HttpEnv>, services: Services): void {
  // For an issuer with a path, RFC 8414 puts that path after the well-known one.
  app.on("GET", [METADATA_PATH, METADATA_PATH + basePathOf(services.publicUrl)], (c) => {
    const { exchange } = c.env;
    exchange.route = METADATA_PATH;
    return exchange.respond(200, JSON.stringify(metadataOf(services)));
  });
  for (const [path, endpoint] of Object.entries(ENDPOINTS)) {
    app.post(path, async (c) => {
      const { exchange } = c.env;
      exchange.route = path;
      try {
        return exchange.respond(200, JSON.stringify(await endpoint(services, await readParameters(c), c)));
      } catch (thrown) {
        return refuse(c, thrown);
      }
    });
  }
}

function metadataOf({ publicUrl, catalog }: Services) {
  return {
    issuer: publicUrl,
    device_authorization_endpoint: publicUrl + START_PATH,
    token_endpoint: publicUrl + TOKEN_PATH,
    revocation_endpoint: publicUrl + REVOKE_PATH,
    grant_types_supported: [DEVICE_GRANT],
    response_types_supported: [],
    token_endpoint_auth_methods_supported: ["none"],
    revocation_endpoint_auth_methods_supported: ["none"],
    scopes_supported: catalog.scopes.map(({ scope }) => scope),
  };
}

function refuse(c: HttpContext, thrown: unknown): Response {
  const { exchange } = c.env;
  // RFC 6749 allows a description only printable ASCII, less the double quote and the backslash.
  const answer = (status: number, error: string, message: string) => {
    const error_description = message.replaceAll('"', "'").replace(/[^ -~]|\\/g, "?");
    return exchange.respond(status, JSON.stringify({ error, error_description }));
  };
  if (thrown instanceof OAuthError) return answer(400, thrown.code, thrown.message);
  const { status, body } = exchange.describeFailure(thrown);
  const error = status === 429 || status === 503 ? "temporarily_unavailable" : "server_error";
  return answer(status, error, JSON.parse(body).error.message);
}
