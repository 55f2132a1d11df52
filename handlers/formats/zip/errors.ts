import { ToolError } from "svc/workers";

export function damaged(reason: string): ToolError {
  return new ToolError(
    "UNSUPPORTED_DOCUMENT",
    `The file is damaged: ${reason}. Open it in the program that made it, save a new copy and upload that.`,
  );
}

export function encrypted(): ToolError {
  return new ToolError("UNSUPPORTED_DOCUMENT", "The file is encrypted. Upload a copy without a password.");
}

export function tooLarge(reason: string): ToolError {
  return new ToolError("PAYLOAD_TOO_LARGE", `The file is too large: ${reason}. Split it into smaller files.`);
}
