import { ToolError } from "svc";
import { quoted } from "svc/internal";
import { tasksIn } from "svc/workers";
import { storedFileOf, type Viewer, visibleArtifact } from "../artifacts/index.ts";
import type * as Tasks from "./read/tasks.ts";

export const inWorker = tasksIn<typeof Tasks>(new URL("./read/tasks.ts", import.meta.url));

/** The uploaded file, for a member who may see it and may import. */
export async function fileToImport(ctx: Viewer, artifactId: string) {
  const denied = ["imports", "artifacts"].find((module) => !ctx.mayUse(module));
  if (denied)
    throw new ToolError(
      "FORBIDDEN",
      `This member has no access to the ${denied} module. An owner can grant it.`,
    );
  const artifact = await visibleArtifact(ctx, artifactId);
  const stored = await storedFileOf(ctx, artifact);
  if (stored) return stored;
  throw new ToolError(
    "UNSUPPORTED_DOCUMENT",
    `${quoted(artifact.title)} is the wrong format: a ${artifact.kind}, not an uploaded file.`,
  );
}
