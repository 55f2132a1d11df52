import { type Command, Option } from "commander";
import { EFFECTS } from "../../contract/definitions.ts";
import { command } from "./command.ts";

export function addProjectCommands(program: Command): void {
  program.commandsGroup("Serve and build:");
  command(program, "serve", "start the server")
    .option("--demo", "on first start, make a demo workspace and print its key")
    .addOption(
      new Option("--role <role>", "answer requests, run jobs, or both")
        .choices(["api", "worker", "all"])
        .default("all"),
    )
    .addHelpText(
      "after",
      "\nSettings come from the environment: PORT, HOST, DATABASE_URL and those in docs/running.md.",
    )
    .action(async (options) => (await import("../commands/serve.ts")).serve(options));

  command(program, "generate", "turn catalog/ into generated/, handler stubs and migrations")
    .option("--check", "write nothing; fail if anything is stale, missing or still a stub")
    .option("--allow-drop", "write a migration even if it drops or alters data, or may fail on existing rows")
    .addOption(new Option("--watch", "generate again on every save").conflicts("allowDrop"))
    .action(async (options) => {
      if (options.watch) return (await import("../commands/watch.ts")).generateOnSave(options);
      // Generating ends before V8's optimised code pays for itself, and optimising takes a quarter of the processor time.
      (await import("node:v8")).setFlagsFromString("--no-opt");
      return (await import("../commands/generate.ts")).generateCommand(options);
    });

  command(program, "dev", "generate, and serve the demo; do both again on every save").action(
    async (options) => (await import("../commands/watch.ts")).dev(options),
  );

  command(
    program,
    "test [names...]",
    "check the project's tools, and run its own tests; or only these tools, modules or files",
  )
    .option("--seed <number>", "generate other input")
    .option("--runs <number>", "how many inputs to generate for each check", "25")
    .action(async (names, options) => (await import("../commands/test.ts")).test(names, options));

  command(program, "new <module> <name>", "add a resource, or a tool with its scope and its handler's stub")
    .addOption(
      new Option("--resource", "a kind of record, which gets a table and its tools").conflicts([
        "effect",
        "outward",
      ]),
    )
    .addOption(new Option("--effect <effect>", "what the tool does").choices(EFFECTS).default("read"))
    .addOption(
      new Option("--outward", "a proposal that acts outside the database").implies({ effect: "propose" }),
    )
    .action(async (module, name, options) => {
      const { newResource, newTool } = await import("../commands/new.ts");
      return (options.resource ? newResource : newTool)(module, name, options);
    });

  command(program, "init <folder>", "make a folder a project with resources and tools of its own").action(
    async (folder, options) => (await import("../commands/init.ts")).init(folder, options),
  );

  command(program, "diff", "find what a change to the contract breaks, and whose authority it widens")
    .option(
      "--base <ref or file>",
      "a git ref or an openapi.json (default: the merge base with the default branch)",
    )
    .option("--head <file>", "an openapi.json (default: this project's)")
    .addOption(
      new Option("--format <format>", "how to print (default: text)").choices(["text", "markdown", "json"]),
    )
    .addOption(new Option("--fail-on <verdict>", "exit with 1 on this too").choices(["widening"]))
    .addHelpText(
      "after",
      "\nExits with 1 if callers break, with 2 if it cannot compare, and otherwise with 0.",
    )
    .action(async (options) => (await import("../commands/diff.ts")).diffCommand(options));
}
