import { inert, wrongUsage } from "svc/internal/cli";
import { connectToServer, printFile } from "../../artifacts/commands/index.ts";
import { kindOn } from "./kinds.ts";
import { type KindFlags, objectTypeInput } from "./object-type.ts";

export async function exportKind(name: string, flags: KindFlags & { format?: string }): Promise<void> {
  if (flags.json && flags.format === "csv") throw wrongUsage("--json and --format csv disagree. Drop one.");
  const server = connectToServer();
  const { kind, call } = await kindOn(server, name, "export");
  const format = flags.json ? "json" : flags.format;
  const input = { ...(await objectTypeInput(server.client, kind, flags)), format };
  const { file, warnings } = (await call(input as never)).data;
  for (const warning of warnings) console.error(inert(`svc: ${warning}`));
  await printFile(server, file);
}
