import { type Command, Option } from "commander";
import { EFFECTS } from "../../contract/definitions.ts";
import { command } from "./command.ts";

export function addProjectCommands(program: Command): void {
  program.commandsGroup("Serve and build:");
  command(
    program,
    "serve",
    "Migrate the database, and start the server. Its settings come from the environment.",
  )
    .option(
      "--demo",
      "On the first start, make a demo workspace and print its key. A later start prints another key only if the catalog's scopes have changed.",
    )
    .addOption(
      new Option(
        "--role <role>",
        "Answer requests, run jobs, or do both. The embedded database allows only `all`.",
      )
        .choices(["api", "worker", "all"])
        .default("all"),
    )
    .addHelpText(
      "after",
      "\nSettings: PORT, HOST, DATABASE_URL and the others in docs/reference/settings.md.",
    )
    .action(async (options) => (await import("../commands/serve.ts")).serve(options));

  command(
    program,
    "generate",
    "Turn `catalog/` into `generated/`, handler stubs and migrations. Commit them all.",
  )
    .option(
      "--check",
      "Write nothing, and fail if `generated/` is stale, a migration is missing or a stub is unfilled.",
    )
    .option(
      "--allow-drop",
      "Write a migration even if it drops or alters data, or may fail on existing rows.",
    )
    .addOption(new Option("--watch", "Generate again on every save.").conflicts("allowDrop"))
    .action(async (options) => {
      if (options.watch) return (await import("../commands/watch.ts")).generateOnSave(options);
      // Generating ends before V8's optimised code pays for itself, and optimising takes a quarter of the processor time.
      (await import("node:v8")).setFlagsFromString("--no-opt");
      return (await import("../commands/generate.ts")).generateCommand(options);
    });

  command(
    program,
    "dev",
    "Generate, serve the demo, and do both again on every save. While the catalog has errors, the last good server stays up.",
  ).action(async (options) => (await import("../commands/watch.ts")).dev(options));

  command(
    program,
    "test",
    "Check the project's tools, and run its own tests. The exit code is 1 if anything fails.",
  )
    .argument("[names...]", "Check only these tools or modules, or run only these files.")
    .option("--seed <number>", "Generate other input, from this seed.")
    .option("--runs <number>", "Generate this many inputs for each check.", "25")
    .action(async (names, options) => (await import("../commands/test.ts")).test(names, options));

  command(
    program,
    "new",
    "Add a tool or a resource. For a tool it writes the entry, its scope and its handler's stub, and generates.",
  )
    .argument("<module>", "The module, which is a folder of `catalog/`.")
    .argument("<name>", "The tool's name, or the resource's noun in the singular.")
    .addOption(
      new Option(
        "--resource",
        "Write a resource's file, which compiles once you have given it a field.",
      ).conflicts(["effect", "outward"]),
    )
    .addOption(new Option("--effect <effect>", "What the tool does.").choices(EFFECTS).default("read"))
    .addOption(
      new Option("--outward", "Make a proposal that acts outside the database.").implies({
        effect: "propose",
      }),
    )
    .action(async (module, name, options) => {
      const { newResource, newTool } = await import("../commands/new.ts");
      return (options.resource ? newResource : newTool)(module, name, options);
    });

  command(program, "init", "Make a folder a project with resources and tools of its own.")
    .argument("<folder>", "A new folder, or a package that you have already, whose files are kept.")
    .action(async (folder, options) => (await import("../commands/init.ts")).init(folder, options));

  command(
    program,
    "diff",
    "Find what a change to the contract breaks, and whose authority it widens. The exit code is 1 if callers break, 2 if it cannot compare, and otherwise 0.",
  )
    .option(
      "--base <ref or file>",
      "The old contract, as a git ref or an `openapi.json`. By default it is the merge base with the default branch.",
    )
    .option("--head <file>", "The new contract, as an `openapi.json`. By default it is this project's.")
    .addOption(
      new Option("--format <format>", "How to print the findings. The default is `text`.").choices([
        "text",
        "markdown",
        "json",
      ]),
    )
    .addOption(
      new Option("--fail-on <verdict>", "Also exit with 1 if the change widens authority.").choices([
        "widening",
      ]),
    )
    .action(async (options) => (await import("../commands/diff.ts")).diffCommand(options));
}
