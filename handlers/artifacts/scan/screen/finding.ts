import { quoted, storableText } from "svc/workers";

/** Why a file is held. `names` lead from the upload to the file inside it that `what` is said of. */
export class Finding extends Error {
  override name = "Finding";

  constructor(names: readonly string[], what: string) {
    const inner = names.length > 1 ? names.at(-1) : undefined;
    super(inner ? `It holds ${quoted(storableText(inner))}, which ${what}.` : `It ${what}.`);
  }
}
