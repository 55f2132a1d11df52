import { ToolError } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { usableFolder } from "./access/placement.ts";
import { assertVisible } from "./access/visibility.ts";
import { firstPayload, PAYLOAD_VERSION, STRUCTURED } from "./content/payload.ts";
import type { Content } from "./content/revisions.ts";
import { createArtifact } from "./create.ts";
import { present } from "./present.ts";
import { holdTree } from "./tree.ts";

type Input = Parameters<Handler<"artifact_create">>[0];

const DEFAULT_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export const handler: Handler<"artifact_create"> = async (input, ctx) => {
  const { kind, title, description, category } = input;
  const [content, expires_at] = [contentOf(input), expiryOf(input)];
  await holdTree(ctx, "add");
  const artifact = await createArtifact(ctx, {
    kind,
    title,
    description,
    category,
    content,
    expires_at,
    folder: await usableFolder(ctx, ctx.member.id, input.parent_folder_id),
    audience: input.inheritance_mode === "restricted" ? [ctx.member.id] : undefined,
    owner_user_id: ctx.member.id,
    origin_svc_id: ctx.run?.originId,
  });
  return present(ctx, artifact);
};

export const recheck: Recheck<"artifact_create"> = ({ data }, ctx) => assertVisible(ctx, [data.artifact.id]);

const invalid = (message: string) => new ToolError("INVALID_FIELD", message);

function contentOf({ kind, title, ...input }: Input): Content | undefined {
  if (kind === "folder") {
    const given = (["payload_schema", "payload_schema_version", "canonical_payload"] as const).find(
      (name) => name in input,
    );
    if (given) throw invalid(`${given} must be left out for a folder.`);
    return undefined;
  }
  const { schema } = STRUCTURED[kind];
  const { payload_schema = schema, payload_schema_version = PAYLOAD_VERSION } = input;
  if (payload_schema !== schema) throw invalid(`payload_schema must be ${schema} for a ${kind}.`);
  if (payload_schema_version !== PAYLOAD_VERSION)
    throw invalid(`payload_schema_version must be ${PAYLOAD_VERSION}.`);
  return { payload: firstPayload(kind, title, input.canonical_payload) };
}

function expiryOf({ retention_class, expires_at }: Input): string | undefined {
  if (!expires_at)
    return retention_class === "temporary" ? new Date(Date.now() + DEFAULT_LIFE_MS).toISOString() : undefined;
  if (retention_class === "persistent")
    throw invalid("expires_at must be null or left out for a persistent Artifact.");
  if (Date.parse(expires_at) <= Date.now()) throw invalid("expires_at must be in the future.");
  return expires_at;
}
