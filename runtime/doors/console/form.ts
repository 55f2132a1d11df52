export const ACTION_FIELD = "_action";
export const CSRF_FIELD = "_csrf";
export const KEY_FIELD = "_key";
/** It names each of the form's password controls. */
export const PASSWORDS_FIELD = "_passwords";

/** A file that came with a form. It is gone once the action ends. */
export interface PostedFile {
  filename: string;
  contentType: string;
  size: number;
  sha256: string;
  /** Stores its bytes at an upload URL that a tool answered. */
  sendTo(uploadUrl: string): Promise<void>;
}

/** The fields of a posted form. */
export class Form {
  readonly #fields: URLSearchParams;
  readonly file: PostedFile | undefined;

  constructor(body: string | URLSearchParams, file?: PostedFile) {
    this.#fields = new URLSearchParams(body);
    this.file = file;
  }

  /** The field as typed, or "" if it is absent. Browsers send every line break as CRLF, which is undone. */
  text(name: string): string {
    return this.#fields.get(name)?.replaceAll("\r\n", "\n") ?? "";
  }

  /** The field without spaces around it, or undefined if that leaves nothing. */
  optional(name: string): string | undefined {
    return this.text(name).trim() || undefined;
  }

  /** Every value of a group of checkboxes. */
  all(name: string): string[] {
    return this.#fields.getAll(name);
  }

  has(name: string): boolean {
    return this.#fields.has(name);
  }

  without(...names: string[]): Form {
    const omitted = new Set(names);
    return new Form(new URLSearchParams([...this.#fields].filter(([name]) => !omitted.has(name))), this.file);
  }

  /** Its fields, as a browser posts them. */
  toString(): string {
    return this.#fields.toString();
  }
}
