import { ToolError } from "svc";

export function checkEventTimes({
  starts_at,
  ends_at,
}: {
  starts_at: string;
  ends_at?: string | null;
}): void {
  if (!ends_at || Date.parse(ends_at) >= Date.parse(starts_at)) return;
  throw new ToolError(
    "INVALID_FIELD",
    `ends_at (${ends_at}) must not be before starts_at (${starts_at}). To move an event, give both.`,
  );
}
