import { hasLaunchAction, isEncrypted } from "../../../formats/index.ts";
import type { Budget } from "./budget.ts";
import { closedKindByNameOrEnd, closedKindByStart } from "./closed-archives.ts";
import { isPdf, oldOfficeTypeOf, packageTypeOf } from "./content-type.ts";
import { Finding, unopened } from "./finding.ts";
import { compoundHasMacros, packageHasMacros, xmlHasMacros } from "./macros.ts";
import { isCompound, openCompound } from "./ole.ts";
import { isProgram, runnableExtensionOf } from "./programs.ts";
import { type Member, Source } from "./source.ts";
import { gunzipped, isGzip, isTar, tarMembers } from "./tarballs.ts";
import { entriesOf, isZip, zipMembers } from "./zip.ts";

const DEEPEST = 8;
/** Zips, PDFs and old Office files can only be read whole. */
const LARGEST_WHOLE = 256 * 2 ** 20;
const HAS_MACROS = "has macros";

interface Inspected {
  /** The upload's name, then each name on the way in to this file. */
  names: string[];
  source: Source;
}

/** Throws a `Finding` if the file, or any inside it, must be held. It gives the content type, if it learned that. */
export async function inspect({ names, source }: Inspected, budget: Budget): Promise<string | undefined> {
  const name = names.at(-1) as string;
  const head = source.head();
  if (isProgram(head)) throw new Finding(names, "is an executable");
  refuseByName(names);
  if (xmlHasMacros(head)) throw new Finding(names, HAS_MACROS);
  refuseClosed(names, closedKindByStart(source));

  async function inspectAll(members: Iterable<Member>): Promise<void> {
    for (const member of members) {
      if (names.length > DEEPEST)
        throw new Finding([], `looks like a zip bomb: it nests more than ${DEEPEST} archives`);
      budget.countMember();
      const inner = new Source(member.chunks ?? []);
      await inspect({ names: [...names, member.name], source: inner }, budget);
      inner.skip();
    }
  }

  if (isGzip(head)) {
    const chunks = budget.metered(gunzipped(source));
    await inspectAll([{ name: name.replace(/\.gz$/i, ""), chunks }]);
  } else if (isTar(head)) await inspectAll(tarMembers(source));
  else if (isCompound(head)) {
    const compound = openCompound(wholeOf(names, source), names);
    if (compound.isInstaller) throw new Finding(names, "is an installer");
    if (compoundHasMacros(compound)) throw new Finding(names, HAS_MACROS);
    await inspectAll(compound.members);
    return oldOfficeTypeOf(compound, name);
  } else if (isZip(head, name)) {
    const bytes = wholeOf(names, source);
    const entries = entriesOf(bytes, names);
    await inspectAll(zipMembers(entries, names, budget));
    if (packageHasMacros(entries)) throw new Finding(names, HAS_MACROS);
    if (entries.some(isEncrypted)) throw unopened(names, "is a zip with a password");
    // A PDF reader looks past the first few bytes, so one file can be both.
    if (isPdf(head)) await refuseLaunch(names, bytes);
    return packageTypeOf(bytes);
  } else if (isPdf(head)) await refuseLaunch(names, wholeOf(names, source));
  else refuseClosed(names, closedKindByNameOrEnd(name, source));
  return undefined;
}

/**
 * clamd's OK does not release these. It says the same of an archive that it could not open, or opened in part, and
 * for each kind that it knows there are ordinary files of that sort.
 */
function refuseClosed(names: string[], kind: string | undefined): void {
  if (kind) throw unopened(names, `is ${kind}`);
}

function refuseByName(names: string[]): void {
  const extension = runnableExtensionOf(names.at(-1) as string);
  if (extension)
    throw new Finding(names, `is a .${extension} file, a kind that runs or installs when opened`);
}

async function refuseLaunch(names: string[], bytes: Buffer): Promise<void> {
  if (await hasLaunchAction(bytes)) throw new Finding(names, "is a PDF with a launch action");
}

function wholeOf(names: string[], source: Source): Buffer {
  const bytes = source.read(LARGEST_WHOLE);
  if (source.head().length > 0) throw new Finding(names, "is too large to screen");
  return bytes;
}
