import { errorCode } from "../../errors/failure.ts";
import { SMALL_BODY } from "../http/capacity.ts";
import type { HttpContext } from "../http/exchange.ts";
import { OAuthError } from "./protocol.ts";

const CLIENT_ID = /^[\w.:/-]{1,64}$/;

/** A request's form, by OAuth's rules: an empty parameter is an absent one, and none may come twice. */
export class Parameters {
  readonly #form: URLSearchParams;

  constructor(body: string) {
    this.#form = new URLSearchParams(body);
  }

  optional(name: string): string | undefined {
    const [value, repeat] = this.#form.getAll(name);
    if (repeat !== undefined) throw new OAuthError("invalid_request", `Send ${name} only once.`);
    return value || undefined;
  }

  required(name: string): string {
    const value = this.optional(name);
    if (value !== undefined) return value;
    throw new OAuthError("invalid_request", `Send ${name}, in an application/x-www-form-urlencoded body.`);
  }

  /** No client is registered, so this is only what the program calls itself. */
  clientId(): string {
    const id = this.required("client_id");
    if (CLIENT_ID.test(id)) return id;
    throw new OAuthError(
      "invalid_client",
      "client_id must be at most 64 letters, digits and _ . : / - signs.",
    );
  }
}

export async function readParameters(c: HttpContext): Promise<Parameters> {
  const body = await c.env.body.read(SMALL_BODY).catch((error) => {
    if (errorCode(error) === "INTERNAL") throw error;
    throw new OAuthError("invalid_request", `Send a whole form of at most ${SMALL_BODY / 1024} KiB.`);
  });
  return new Parameters(body.toString());
}
