import { ToolError } from "../errors/tool-error.ts";
import { Secrets } from "../identity/secrets.ts";

const PURPOSE = "console answer";

/** After a double click the browser shows the second answer, so a replay within this time still gets the secret. */
const SECRET_REPLAY_MS = 60_000;

/**
 * An answer in the console may hold a secret, so it is encrypted under the form's own key, and stored under a hash of
 * that. Only the browser that sent the form can have it opened: neither the database nor a backup is enough.
 */
export class SealedAnswer {
  readonly storedKey: string;
  readonly #secrets: Secrets;
  readonly #isShownOnce: boolean;

  constructor(key: string, isShownOnce: boolean) {
    this.#secrets = new Secrets(key);
    this.#isShownOnce = isShownOnce;
    this.storedKey = `form-${this.#secrets.sign(PURPOSE, "")}`;
  }

  seal(body: string): string {
    return this.#secrets.encrypt(PURPOSE, body);
  }

  open(sealed: string, ageMs: number): string {
    if (this.#isShownOnce && ageMs > SECRET_REPLAY_MS) throw new AlreadySent();
    return this.#secrets.decrypt(PURPOSE, sealed);
  }
}

export class AlreadySent extends ToolError {
  constructor() {
    super(
      "IDEMPOTENCY_CONFLICT",
      "That form was sent before, so nothing was done this time. A secret or link that it showed is not shown again.",
    );
  }
}
