/** Something that the person at the terminal can mend. It is shown as one line, without a stack. */
export class Failure extends Error {
  override name = "Failure";
  readonly exitCode: 1 | 2;

  /** Exit code 1 is refused or failed; 2 is wrong usage. */
  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The `code` of a system, driver or database error. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === "string" ? code : undefined;
}
