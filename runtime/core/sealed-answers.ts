import { Secrets } from "../identity/secrets.ts";

const PURPOSE = "console answer";

/**
 * An answer in the console may hold a secret, so it is encrypted under the form's own key, and stored under a hash of
 * that. Only the browser that sent the form can have it opened: neither the database nor a backup is enough.
 */
export class SealedAnswer {
  readonly storedKey: string;
  readonly #secrets: Secrets;

  constructor(key: string) {
    this.#secrets = new Secrets(key);
    this.storedKey = `form-${this.#secrets.sign(PURPOSE, "")}`;
  }

  seal(body: string): string {
    return this.#secrets.encrypt(PURPOSE, body);
  }

  open(sealed: string): string {
    return this.#secrets.decrypt(PURPOSE, sealed);
  }
}
