import { Argument, type Command, Option } from "commander";
import { SETTINGS } from "./callers.ts";
import { command } from "./command.ts";

export const KINDS = ["clients", "deals", "invoices", "leads", "prospects", "records"] as const;

const load = () => import("../commands/imports.ts");

export function addImportCommands(program: Command): void {
  const ofKind = (name: string, description: string) =>
    command(program, name, description)
      .addArgument(new Argument("<kind>").choices(KINDS))
      .option("--type, --object-type <key>", "for records: their object type, unless there is only one")
      .addHelpText("after", SETTINGS);

  ofKind("import", "bring in a CSV, TSV, XLSX or JSON file, and wait for the end")
    .argument("<file>")
    .option("--dry-run", "say what would be created, updated and skipped, and change nothing")
    .option(
      "--map <pairs>",
      "such as Firma=name, either way round, repeated or with commas; Column= leaves one out",
      (pairs: string, earlier: string[] = []) => [...earlier, pairs],
    )
    .option("--locale <locale>", "how the file writes numbers and dates, such as en-GB or de")
    .option("--currency <code>", "for the rows that name none")
    .option("--sheet <name>", "a workbook's sheet; by default the one that fits best")
    .option("--skip-invalid", "import the good rows of a file that has bad ones")
    .action(async (kind, file, flags) => (await load()).importFile(kind, file, flags));
  ofKind("export", "write every record of a kind to standard output")
    .addOption(new Option("--format <format>", "by default csv").choices(["csv", "json"]))
    .action(async (kind, flags) => (await load()).exportKind(kind, flags));
}
