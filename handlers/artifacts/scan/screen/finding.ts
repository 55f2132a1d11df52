import { quoted, storableText } from "svc/internal/text";

/** Why a file is held. `names` lead from the upload to the file inside it that `what` is said of. */
export class Finding extends Error {
  override name = "Finding";

  constructor(names: readonly string[], what: string, remedy?: string) {
    const inner = names.length > 1 ? names.at(-1) : undefined;
    const reason = inner ? `It holds ${quoted(storableText(inner))}, which ${what}.` : `It ${what}.`;
    super(remedy ? `${reason} ${remedy}` : reason);
  }
}

/** For an archive whose content the screen cannot see. */
export const unopened = (names: readonly string[], what: string) =>
  new Finding(
    names,
    `${what}, and so cannot be screened`,
    "Unpack it, and upload its files by themselves or in an ordinary zip without a password.",
  );
