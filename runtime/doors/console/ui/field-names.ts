import { ToolError } from "../../../errors/tool-error.ts";

/** For a call's `catch`: an error that starts with an input's name is thrown again with the form's words for that input. */
export const namingFields =
  (words: Record<string, string>) =>
  (error: unknown): never => {
    if (!(error instanceof ToolError)) throw error;
    const found = Object.entries(words).find(([name]) => error.message.startsWith(`${name} `));
    throw found ? new ToolError(error.code, found[1] + error.message.slice(found[0].length)) : error;
  };
