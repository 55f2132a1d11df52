import type { Command } from "commander";
import { callerCommand } from "svc/internal/cli-usage";

export function addCommands(program: Command): void {
  callerCommand(
    program,
    "upload",
    "Upload a file, and wait for its scan. The exit code is 1 if the scan holds the file back.",
  )
    .argument("<file>", "The file to upload.")
    .option("--folder <id>", "The folder to put it in. By default it goes in the root.")
    .option("--category <category>", "A label, such as `contract`.")
    .option("--restricted", "Let only you see it, until you share it.")
    .option("--no-wait", "End once the file is sent, without waiting for the scan.")
    .action(async (file, flags) => (await import("./upload.ts")).upload(file, flags));
  callerCommand(program, "download", "Save an uploaded file, or an export of a document.")
    .argument("<artifact-id>", "The Artifact's id.")
    .option(
      "-o, --output <path>",
      "A file, a folder, or `-` for standard output. By default it is saved here, under its own name.",
    )
    .option(
      "--format <format>",
      "Export a document, workbook or presentation to this format, such as `pdf` or `xlsx`.",
    )
    .option(
      "--sheet <name>",
      "The name or id of the one sheet that `--format csv` exports. By default it is the first.",
    )
    .option("--force", "Replace the file if it exists.")
    .action(async (id, flags) => (await import("./download.ts")).download(id, flags));
}
