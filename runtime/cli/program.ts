import { Command, CommanderError } from "commander";
import { addAdminCommands } from "./usage/admin.ts";
import { addCallerCommands } from "./usage/callers.ts";
import { addProjectCommands } from "./usage/project.ts";

/** They may open the embedded database, and end soon. A server runs long enough to gain from early optimising. */
const SHORT_DATABASE_COMMANDS = ["admin", "migrate", "test"];

/** By default V8 optimises WebAssembly so early that this takes a quarter or more of a short command's processor time. */
async function delayWasmOptimising(_: Command, command: Command): Promise<void> {
  if (SHORT_DATABASE_COMMANDS.includes(command.name()))
    (await import("node:v8")).setFlagsFromString("--wasm-tiering-budget=100000000");
}

/** Only the commands' usage is loaded up front. Each one's code is imported when it runs. */
export async function buildProgram([first, second]: string[]): Promise<Command> {
  const program = new Command("svc")
    .description("Governed tools over a business's records, for scripts and AI agents.")
    .addHelpText("after", "\nsvc --version prints the package's version.")
    .hook("preSubcommand", delayWasmOptimising)
    .helpOption("-h, --help", "Show this text.")
    .helpCommand("help [command]", "Show the usage of a command.")
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.");
  addProjectCommands(program);
  addCallerCommands(program);
  const wanted = first === "help" ? second : first;
  const isWanted = (command: Command) => command.name() === wanted;
  // These commands need no module, and `svc generate` must work while `generated/` is missing or broken.
  if (program.commands.some(isWanted)) return program;

  const { loadUsage, refuseIfOff } = await import("./module-commands.ts");
  const modules = await loadUsage();
  for (const usage of modules) usage.addCommands?.(program);
  addAdminCommands(program, modules);
  if (wanted && !wanted.startsWith("-") && !program.commands.some(isWanted)) await refuseIfOff(wanted);
  return program;
}

export async function runProgram(argv: string[]): Promise<void> {
  try {
    await (await buildProgram(argv.slice(2))).parseAsync(argv);
  } catch (error) {
    // Commander throws after it has printed the help, although nothing has failed.
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
  }
}
