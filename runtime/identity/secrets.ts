import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";

const SEALED = "v1.";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts and signs with the installation's key. Each `purpose` has a key of its own, derived from that one. */
export class Secrets {
  readonly #master: string;
  readonly #keys = new Map<string, Buffer>();

  constructor(master: string) {
    this.#master = master;
  }

  keyFor(purpose: string): Buffer {
    const key = this.#keys.get(purpose) ?? Buffer.from(hkdfSync("sha256", this.#master, "svc", purpose, 32));
    this.#keys.set(purpose, key);
    return key;
  }

  /** `owner`, such as a row's id, must be the same to decrypt, so a value cannot be copied to another row. */
  encrypt(purpose: string, text: string, owner = ""): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.keyFor(`encrypt ${purpose}`), nonce).setAAD(
      Buffer.from(owner),
    );
    const content = Buffer.concat([cipher.update(text), cipher.final()]);
    return SEALED + Buffer.concat([nonce, cipher.getAuthTag(), content]).toString("base64url");
  }

  /** Throws if the value was changed, or was encrypted for another purpose or owner. */
  decrypt(purpose: string, sealed: string, owner = ""): string {
    const bytes = Buffer.from(sealed.slice(SEALED.length), "base64url");
    const key = this.keyFor(`encrypt ${purpose}`);
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString();
  }

  sign(purpose: string, text: string): string {
    return createHmac("sha256", this.keyFor(`sign ${purpose}`))
      .update(text)
      .digest("base64url");
  }

  verify(purpose: string, text: string, signature: string): boolean {
    const [expected, given] = [Buffer.from(this.sign(purpose, text)), Buffer.from(signature)];
    return expected.length === given.length && timingSafeEqual(expected, given);
  }
}
