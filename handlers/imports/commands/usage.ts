import { type Command, Option } from "commander";
import { callerCommand } from "svc/internal/cli-usage";

export function addCommands(program: Command): void {
  const ofKind = (name: string, description: string) =>
    callerCommand(program, name, description)
      .argument(
        "<kind>",
        "The kind of record, such as `clients`, `deals`, `invoices`, `records`, or the plural of a resource of your own.",
      )
      .option(
        "--type, --object-type <key>",
        "The object type of `records`. You can leave it out if there is only one.",
      );

  ofKind("import", "Import a CSV, TSV, XLSX or JSON file, and wait for the end.")
    .argument("<file>", "The file to import.")
    .option("--dry-run", "Say what would be created, updated and skipped, and change nothing.")
    .option(
      "--map <pairs>",
      "Pair a column with a field, either way round, as in `Firma=name`. Repeat the flag or separate pairs with commas. `Column=` leaves a column out.",
      (pairs: string, earlier: string[] = []) => [...earlier, pairs],
    )
    .option(
      "--locale <locale>",
      "How the file writes numbers and dates, such as `en-GB`, `de` or `day-first`.",
    )
    .option("--currency <code>", "The currency of the rows that name none.")
    .option("--sheet <name>", "The workbook's sheet to read. By default it is the one that fits best.")
    .option("--overwrite", "Trust the file's ids, and let its values replace those that were edited here.")
    .option("--skip-invalid", "Import the good rows of a file that has bad ones.")
    .action(async (kind, file, flags) => (await import("./import.ts")).importFile(kind, file, flags));
  ofKind("export", "Write every record of a kind to standard output.")
    .addOption(
      new Option("--format <format>", "The file's format. The default is `csv`.").choices(["csv", "json"]),
    )
    .action(async (kind, flags) => (await import("./export.ts")).exportKind(kind, flags));
}
