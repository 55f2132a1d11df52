import { formatDiagnostics } from "../../../codegen/diagnostics/format.ts";
import { type GenerateResult, generate } from "../../../codegen/generate.ts";
import { requireProject } from "../../service/roots.ts";
import { counted } from "../../text/phrases.ts";
import { type Printing, print } from "../output.ts";

export interface GenerateFlags extends Printing {
  check?: boolean;
  allowDrop?: boolean;
}

export async function generateCommand(flags: GenerateFlags): Promise<void> {
  const result = await generate({ ...requireProject(), check: flags.check, allowDrop: flags.allowDrop });
  printGenerated(flags, result, summaryOf(result));
}

/** Prints the summary of a run, or else its diagnostics, and fails. */
export function printGenerated<Result extends GenerateResult>(
  flags: Printing,
  result: Result,
  summary: string,
): void {
  const hasFailed = result.diagnostics.length > 0;
  if (hasFailed) process.exitCode = 1;
  if (hasFailed && !flags.json) console.error(formatDiagnostics(result.diagnostics));
  else print(flags, result, summary);
}

function summaryOf({ tools, changed }: GenerateResult): string {
  const byHand = changed.filter((file) => !file.startsWith("generated/") && !file.endsWith(".json"));
  return [
    `${counted(tools, "tool")}; ${changed.length === 0 ? "everything is up to date" : `${counted(changed.length, "file")} changed`}.`,
    ...byHand.map((file) =>
      file.endsWith(".sql") ? `New migration: ${file}` : `New handler to fill in: ${file}`,
    ),
  ].join("\n");
}
