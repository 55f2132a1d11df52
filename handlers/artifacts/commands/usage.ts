import type { Command } from "commander";
import { callerCommand } from "svc/internal/cli-usage";

export function addCommands(program: Command): void {
  callerCommand(program, "upload <file>", "upload a file, and wait for its scan")
    .option("--folder <id>", "the folder to put it in; by default the root")
    .option("--category <category>", "a label, such as contract")
    .option("--restricted", "let only you see it, until you share it")
    .option("--no-wait", "end once it is sent, before the scan does")
    .action(async (file, flags) => (await import("./upload.ts")).upload(file, flags));
  callerCommand(program, "download <artifact-id>", "save an uploaded file, or an export of a document")
    .option(
      "-o, --output <path>",
      "a file, a folder, or - for standard output; by default its own name, here",
    )
    .option("--format <format>", "export a document, workbook or presentation, such as to pdf or xlsx")
    .option("--sheet <name>", "for --format csv, the one sheet's name or id; by default the first")
    .option("--force", "replace a file that exists")
    .action(async (id, flags) => (await import("./download.ts")).download(id, flags));
}
