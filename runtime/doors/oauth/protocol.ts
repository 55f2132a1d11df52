// What the server and `svc login` agree on. It imports nothing, so that the command loads none of the server.

export const METADATA_PATH = "/.well-known/oauth-authorization-server";
export const START_PATH = "/oauth/device_authorization";
export const TOKEN_PATH = "/oauth/token";
export const REVOKE_PATH = "/oauth/revoke";
/** The console's page, since only there is the person known. */
export const CONSENT_PATH = "/app/device";

export const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";

/** A refusal, with one of the codes of RFC 6749 or RFC 8628. */
export class OAuthError extends Error {
  override name = "OAuthError";
  readonly code: string;

  constructor(code: string, description: string) {
    super(description);
    this.code = code;
  }
}
