/** An error from the catalog. Its message goes to the caller, so it says what to do. */
export class ToolError extends Error {
  override name = "ToolError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** What a generated stub throws. `svc generate --check` fails while a handler still calls it. */
export function notImplemented(tool: string): Error {
  return new ToolError("INTERNAL", `The handler of ${tool} is still a stub. Fill it in.`);
}
