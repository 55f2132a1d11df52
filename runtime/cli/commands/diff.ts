import { type Diff, diffContracts } from "../../../codegen/diff/diff.ts";
import { markdownLines } from "../../../codegen/diff/format/markdown.ts";
import { textLines } from "../../../codegen/diff/format/text.ts";
import { readSides, type SideNames } from "../../../codegen/diff/sides.ts";
import { Failure } from "../../errors/failure.ts";
import { findProject } from "../../service/roots.ts";
import { inert, type Printing, print } from "../output.ts";

interface DiffFlags extends Printing, SideNames {
  format?: "text" | "markdown" | "json";
  failOn?: "widening";
}

export async function diffCommand(flags: DiffFlags): Promise<void> {
  const { format = flags.json ? "json" : "text" } = flags;
  if (flags.json && format !== "json") throw new Failure(`Choose --json or --format ${format}, not both.`, 2);
  const diff = await readSides(flags, projectHere).then(diffContracts).catch(refuseTooDeep);
  print({ json: format === "json" }, diff, reportOf(diff, format));
  if (diff.breaksCallers || (flags.failOn === "widening" && diff.widensAuthority)) process.exitCode = 1;
}

/** Each line is escaped by itself, so that a newline in the catalog's text cannot forge a line of the report. */
export function reportOf(diff: Diff, format: DiffFlags["format"]): string {
  return (format === "markdown" ? markdownLines : textLines)(diff).map(inert).join("\n");
}

function projectHere() {
  const roots = findProject();
  if (roots) return roots;
  const remedy = "Run this in a project, or compare two files: --base <openapi.json> --head <openapi.json>.";
  throw new Failure(`There is no catalog/api.yaml here or in a folder above. ${remedy}`, 2);
}

/** A crash would exit with 1, which says that the contract breaks. */
function refuseTooDeep(error: unknown): never {
  if (!(error instanceof RangeError)) throw error;
  throw new Failure("A schema is nested too deeply to compare. Flatten it.", 2);
}
