import { type Command, Option } from "commander";
import { callerCommand } from "svc/internal/cli-usage";

export function addCommands(program: Command): void {
  const ofKind = (name: string, description: string) =>
    callerCommand(program, name, description)
      .argument(
        "<kind>",
        "such as clients, deals, invoices, records, or the plural of a resource of your own",
      )
      .option("--type, --object-type <key>", "for records: their object type, unless there is only one");

  ofKind("import", "bring in a CSV, TSV, XLSX or JSON file, and wait for the end")
    .argument("<file>")
    .option("--dry-run", "say what would be created, updated and skipped, and change nothing")
    .option(
      "--map <pairs>",
      "such as Firma=name, either way round, repeated or with commas; Column= leaves one out",
      (pairs: string, earlier: string[] = []) => [...earlier, pairs],
    )
    .option("--locale <locale>", "how the file writes numbers and dates, such as en-GB, de or day-first")
    .option("--currency <code>", "for the rows that name none")
    .option("--sheet <name>", "a workbook's sheet; by default the one that fits best")
    .option("--overwrite", "trust the file's ids, and let its values replace those that were edited here")
    .option("--skip-invalid", "import the good rows of a file that has bad ones")
    .action(async (kind, file, flags) => (await import("./import.ts")).importFile(kind, file, flags));
  ofKind("export", "write every record of a kind to standard output")
    .addOption(new Option("--format <format>", "by default csv").choices(["csv", "json"]))
    .action(async (kind, flags) => (await import("./export.ts")).exportKind(kind, flags));
}
