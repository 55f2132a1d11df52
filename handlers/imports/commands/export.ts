import { inert, wrongUsage } from "svc/internal/cli";
import type { ImportKind } from "../../../generated/types.ts";
import { connectToServer, printFile } from "../../artifacts/commands/index.ts";
import { KINDS } from "./kinds.ts";
import { type KindFlags, objectTypeInput } from "./object-type.ts";
import { assertServed } from "./served.ts";

export async function exportKind(kind: ImportKind, flags: KindFlags & { format?: string }): Promise<void> {
  if (flags.json && flags.format === "csv") throw wrongUsage("--json and --format csv disagree. Drop one.");
  const server = connectToServer();
  await assertServed(kind);
  const format = flags.json ? "json" : flags.format;
  const input = { ...(await objectTypeInput(server.client, kind, flags)), format };
  const { file, warnings } = (await server.client[KINDS[kind].export](input as never)).data;
  for (const warning of warnings) console.error(inert(`svc: ${warning}`));
  await printFile(server, file);
}
