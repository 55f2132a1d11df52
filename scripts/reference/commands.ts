import { type Argument, Command, type Option } from "commander";
import { modulesWithCommands } from "../../generated/commands.ts";
import { buildProgram } from "../../runtime/cli/program.ts";
import { choices, code, described, paragraphs, sentences, table } from "./markdown.ts";

const INTRODUCTION = `# Commands

This page lists every command of \`svc\` with its arguments and flags. In a checkout or a project, write \`npx svc\`.
Every command also takes \`--json\`, which prints one JSON value, and \`--help\`. \`svc --version\` prints the package's version.

A command exits with 0 when it is done, with 1 when it was refused or failed, and with 2 for wrong usage.
Those that call a server find it through [two settings](settings.md#the-command-line), and [have one more exit code](../command-line.md#output-and-exit-codes).`;

const COMMON_FLAGS = ["--json", "--help"];

/** The top-level commands that a project loses when it switches their module off, each with that module. */
async function optionalCommands(): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  for (const { name, load } of modulesWithCommands.filter(({ alwaysOn }) => !alwaysOn)) {
    const scratch = new Command();
    (await load()).addCommands?.(scratch);
    for (const command of scratch.commands) owners.set(`svc ${command.name()}`, name);
  }
  return owners;
}

function meaning(subject: string, { description, argChoices, defaultValue }: Argument | Option): string {
  return sentences(
    described(subject, description),
    argChoices && choices(argChoices),
    defaultValue !== undefined && `The default is ${code(defaultValue)}.`,
  );
}

function termOf(argument: Argument): string {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return argument.required ? `<${name}>` : `[${name}]`;
}

function sectionsOf(command: Command, parent: string, owners: Map<string, string>): string {
  const name = `${parent} ${command.name()}`;
  const flags = command
    .createHelp()
    .visibleOptions(command)
    .filter(({ long = "" }) => !COMMON_FLAGS.includes(long));
  const rows = [
    ...command.registeredArguments.map((argument) => [
      code(termOf(argument)),
      meaning(`${name} ${termOf(argument)}`, argument),
    ]),
    ...flags.map((flag) => [
      code(flag.flags) + (flag.mandatory ? ", required" : ""),
      meaning(`${name} ${flag.flags}`, flag),
    ]),
  ];
  return paragraphs(
    `${command.parent?.parent ? "####" : "###"} ${name}`,
    sentences(
      described(name, command.description()),
      owners.has(name) && `The command comes with the module ${code(owners.get(name))}.`,
    ),
    table(["Argument or flag", "Meaning"], rows),
    ...command.commands.map((child) => sectionsOf(child, name, owners)),
  );
}

export async function commandsPage(): Promise<string> {
  const [{ commands }, owners] = await Promise.all([buildProgram([]), optionalCommands()]);
  const groups = new Set(commands.map((command) => command.helpGroup()));
  return paragraphs(
    INTRODUCTION,
    ...[...groups].flatMap((group) => [
      `## ${group.replace(/:$/, "")}`,
      ...commands
        .filter((command) => command.helpGroup() === group)
        .map((command) => sectionsOf(command, "svc", owners)),
    ]),
  );
}
