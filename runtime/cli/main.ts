/** It imports nothing up front, since each module costs a short command a share of its time. */
export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  const [name, ...flags] = argv.slice(2);
  try {
    // A probe's command line needs no parser.
    if (name === "health" && flags.every((flag) => flag === "--json"))
      await (await import("./commands/health.ts")).health({ json: flags.length > 0 });
    // As an option of the parser's, it would also be taken from a tool's flags.
    else if (name === "--version")
      (await import("./commands/version.ts")).version({ json: flags.includes("--json") });
    else await (await import("./program.ts")).runProgram(argv);
  } catch (error) {
    (await import("./report-failure.ts")).reportFailure(error, argv);
  }
}
