import { connect, Failure, readPublic } from "svc/internal/cli";
import type { ImportKind } from "../../../generated/types.ts";
import { KINDS } from "./kinds.ts";

/** Asked first, so that no file is uploaded to a server which could not import it. */
export async function assertServed(kind: ImportKind): Promise<void> {
  const { scopes } = await readPublic(connect(), "/v1/scopes", "scopes");
  const tool = KINDS[kind].import;
  if ((scopes as { tools: string[] }[]).some(({ tools }) => tools.includes(tool))) return;
  const [module] = tool.split("_");
  throw new Failure(
    `This server does not import or export ${kind}. That takes both imports and ${module} under builtins in its catalog/api.yaml.`,
  );
}
