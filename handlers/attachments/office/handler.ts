import { tasksIn } from "svc/workers";
import type { OfficeFormat } from "../../formats/index.ts";
import { type Derived, deriving } from "../derive.ts";
import type { EditRequest } from "./edits.ts";
import type * as tasks from "./tasks.ts";

const run = tasksIn<typeof tasks>(new URL("tasks.ts", import.meta.url));
const SECONDS = 60;

type Outcome = Awaited<ReturnType<typeof tasks.replaceInOffice>>;
type Report = Omit<Outcome, "kind" | "staleFormulas">;
type Input = EditRequest & { attachment_id: string; output_filename?: string };

export type Replaced<Extra = object> = Derived<Report & Extra>;

/** The handler of one format's tool. `extra` gives what it answers beyond what all three do. */
export function replacing<Extra extends object>(format: OfficeFormat, extra: (outcome: Outcome) => Extra) {
  return deriving<Input, Report & Extra>({
    outcome: "edited",
    extension: format,
    async edit(input, paths, { name: filename, workspaceId }) {
      const outcome = await run(
        "replaceInOffice",
        { ...input, ...paths, format, filename },
        { seconds: SECONDS, workspaceId },
      );
      const { kind, staleFormulas: _, ...report } = outcome;
      return { variant: kind, ...report, ...extra(outcome) };
    },
  });
}
