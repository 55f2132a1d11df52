/** Runs one command. Nothing is imported up front, because loading takes most of a short command's time. */
export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  const [name, ...flags] = argv.slice(2);
  try {
    // Health probes run every few seconds, so they skip loading the parser.
    if (name === "health" && flags.every((flag) => flag === "--json"))
      await (await import("./commands/health.ts")).health({ json: flags.length > 0 });
    // As an option of Commander's, `--version` would also be taken out of a tool's flags.
    else if (name === "--version") {
      const { version } = process.getBuiltinModule("node:module").createRequire(import.meta.url)(
        "svc/package.json",
      );
      console.log(flags.includes("--json") ? JSON.stringify({ version }) : version);
    } else await (await import("./program.ts")).runProgram(argv);
  } catch (error) {
    (await import("./report-failure.ts")).reportFailure(error, argv);
  }
}
