import { quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertActive, visibleArtifact } from "./access/visibility.ts";
import { assertEndsVisible, presentRelation } from "./relations.ts";
import { relationRows } from "./rows.ts";
import { isRecording, isSubtitles } from "./search/transcripts.ts";

export const handler: Handler<"artifact_transcript_attach"> = async (input, ctx) => {
  const recording = await visibleArtifact(ctx, input.artifact_id);
  const transcript = await visibleArtifact(ctx, input.transcript_artifact_id);
  if (!isRecording(recording))
    throw ctx.error(
      "INVALID_FIELD",
      `artifact_id must be audio or video, and ${quoted(recording.title)} is a ${recording.kind}.`,
    );
  if (!isSubtitles(transcript))
    throw ctx.error(
      "INVALID_FIELD",
      `transcript_artifact_id must be an uploaded .vtt or .srt file, and ${quoted(transcript.title)} is not.`,
    );
  for (const artifact of [recording, transcript]) assertActive(artifact);
  const relation = await relationRows.insert(ctx, {
    from_artifact_id: transcript.id,
    relation_type: "derived_from",
    to_artifact_id: recording.id,
    author_user_id: ctx.member.id,
  });
  return { relation: presentRelation(relation) };
};

export const recheck: Recheck<"artifact_transcript_attach"> = ({ data }, ctx) =>
  assertEndsVisible(ctx, [data.relation]);
