import { type Command, InvalidArgumentError, Option } from "commander";
import { command } from "svc/internal/cli-usage";

const sessions = () => import("./session.ts");
const runs = () => import("./run.ts");

const KEY = ["--idempotency-key <key>", "makes it safe to run this command again"] as const;

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function addCommands(program: Command): void {
  program.commandsGroup("Work with the agent:");
  addSessionCommands(program.command("session").description("talk with the agent, turn by turn"));
  addRunCommands(program.command("run").description("hand the agent a goal, and follow it"));
}

function addSessionCommands(session: Command): void {
  const follow = ["--follow", "show events as they come, until the run has ended"] as const;
  command(session, "start <message...>", "start a session with a first message")
    .option(...follow)
    .option(...KEY)
    .action(async (words, flags) => (await sessions()).send(undefined, words, flags));
  command(
    session,
    "send <session> <message...>",
    "send the next message, or guidance while a run is under way",
  )
    .option(...follow)
    .option(...KEY)
    .action(async (id, words, flags) => (await sessions()).send(id, words, flags));
  command(session, "events <session>", "show what has happened in a session")
    .option("--after <seq>", "only later events", wholeNumber)
    .option(...follow)
    .action(async (id, flags) => (await sessions()).events(id, flags));
  command(session, "chat [session]", "talk in the terminal; Ctrl-C cancels a run, and Ctrl-D leaves").action(
    async (id, flags) => (await import("./chat.ts")).chat(id, flags),
  );
}

function addRunCommands(run: Command): void {
  const wait = ["--wait", "wait for the end, and exit with 1 unless it completed"] as const;
  command(run, "start <goal...>", "start a run")
    .addOption(
      new Option("--working-style <style>", "by default autonomous").choices([
        "collaborative",
        "autonomous",
        "moonshot",
      ]),
    )
    .addOption(
      new Option("--effort <effort>", "by default normal").choices(["low", "normal", "high", "ultrawork"]),
    )
    .option("--envelope <json>", "a moonshot's envelope, as JSON or @file")
    .option("--cost-ceiling-cents <cents>", "stop once the model has cost this much", wholeNumber)
    .option("--max-replans <count>", "stop after this many setbacks", wholeNumber)
    .option("--dry-run", "read, and only describe writes")
    .option(...wait)
    .option(...KEY)
    .action(async (words, flags) => (await runs()).start(words, flags));
  command(run, "list", "list the runs under way, then the latest").action(async (flags) =>
    (await runs()).list(flags),
  );
  command(run, "status <run>", "show a run's status, result, cards and spend")
    .option(...wait)
    .action(async (id, flags) => (await runs()).status(id, flags));
  command(run, "guide <run> <message...>", "tell a run something before its next step")
    .option(...KEY)
    .action(async (id, words, flags) => (await runs()).guide(id, words, flags));
  command(run, "cancel <run>", "stop a run, and withdraw its waiting cards")
    .option("--reason <text>", "why")
    .option(...KEY)
    .action(async (id, flags) => (await runs()).cancel(id, flags));
}
