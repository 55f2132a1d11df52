import { type Command, InvalidArgumentError, Option } from "commander";
import { command } from "svc/internal/cli-usage";

const sessions = () => import("./session.ts");
const runs = () => import("./run.ts");

const KEY = ["--idempotency-key <key>", "Make it safe to run this command again."] as const;
const MESSAGE = ["<message...>", "The words of the message."] as const;
const SESSION = ["<session>", "The session's id."] as const;
const RUN = ["<run>", "The run's id."] as const;

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function addCommands(program: Command): void {
  program.commandsGroup("Work with the agent:");
  addSessionCommands(program.command("session").description("Talk with the agent, turn by turn."));
  addRunCommands(program.command("run").description("Hand the agent a goal, and follow it."));
}

function addSessionCommands(session: Command): void {
  const showEvents = "Show events as they come, until the run has ended.";
  const follow = ["--follow", `${showEvents} Exit with 1 unless it completed.`] as const;
  command(session, "start", "Start a session with a first message.")
    .argument(...MESSAGE)
    .option(...follow)
    .option(...KEY)
    .action(async (words, flags) => (await sessions()).send(undefined, words, flags));
  command(session, "send", "Send the next message, or guidance while a run is under way.")
    .argument(...SESSION)
    .argument(...MESSAGE)
    .option(...follow)
    .option(...KEY)
    .action(async (id, words, flags) => (await sessions()).send(id, words, flags));
  command(session, "events", "Show what has happened in a session.")
    .argument(...SESSION)
    .option("--after <seq>", "Show only the events after this number.", wholeNumber)
    .option("--follow", showEvents)
    .action(async (id, flags) => (await sessions()).events(id, flags));
  command(
    session,
    "chat",
    "Talk in the terminal. A line typed during a run is guidance, Ctrl-C cancels the run, and Ctrl-D leaves it going. From a pipe, each line is one turn.",
  )
    .argument("[session]", "The id of a session to continue.")
    .action(async (id, flags) => (await import("./chat.ts")).chat(id, flags));
}

function addRunCommands(run: Command): void {
  const wait = ["--wait", "Wait until the run has ended, and exit with 1 unless it completed."] as const;
  command(run, "start", "Start a run.")
    .argument("<goal...>", "What the agent is to do, in words.")
    .addOption(
      new Option(
        "--working-style <style>",
        "How much the agent may do without asking. The default is `autonomous`.",
      ).choices(["collaborative", "autonomous", "moonshot"]),
    )
    .addOption(
      new Option(
        "--effort <effort>",
        "How many model responses and tokens the run may use. The default is `normal`.",
      ).choices(["low", "normal", "high", "ultrawork"]),
    )
    .option(
      "--envelope <json>",
      "The proposals that an owner approves in advance for a moonshot run, as JSON or `@file`.",
    )
    .option("--cost-ceiling-cents <cents>", "Stop once the model has cost this much.", wholeNumber)
    .option(
      "--max-replans <count>",
      "Let the model answer this many times after a failed call or card.",
      wholeNumber,
    )
    .option("--dry-run", "Read, and only describe writes.")
    .option(...wait)
    .option(...KEY)
    .action(async (words, flags) => (await runs()).start(words, flags));
  command(run, "list", "List the runs under way, and then the latest.").action(async (flags) =>
    (await runs()).list(flags),
  );
  command(run, "status", "Show a run's status, result, cards and spend.")
    .argument(...RUN)
    .option(...wait)
    .action(async (id, flags) => (await runs()).status(id, flags));
  command(run, "guide", "Tell a run something before its next step.")
    .argument(...RUN)
    .argument(...MESSAGE)
    .option(...KEY)
    .action(async (id, words, flags) => (await runs()).guide(id, words, flags));
  command(run, "cancel", "Stop a run, and withdraw its waiting cards.")
    .argument(...RUN)
    .option("--reason <text>", "Why you are stopping it.")
    .option(...KEY)
    .action(async (id, flags) => (await runs()).cancel(id, flags));
}
