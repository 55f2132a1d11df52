import type { Question } from "./model/provider.ts";
import type { ModelSettings } from "./settings.ts";

export type { ArtifactAccess, DoctrineSource } from "./registries.ts";

/** One answer with no tools. It throws `UNAVAILABLE`, with the reason, if the provider keeps failing. */
export async function askModel(
  settings: ModelSettings,
  { prompt, ...question }: Omit<Question, "messages" | "tools"> & { prompt: string },
): Promise<{ text: string; isCutOff: boolean }> {
  const { ask } = await import("./model/provider.ts");
  return ask(settings, { ...question, messages: [{ role: "user", content: prompt }] });
}
