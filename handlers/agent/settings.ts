import type { SettingCheck } from "svc";
import type { ModuleSettings } from "svc/internal";

export interface ModelSettings {
  provider: "openai-compatible" | "anthropic";
  url: string;
  name: string;
  key: string | undefined;
  /** What the model can hold at once, its answer included. */
  contextTokens: number;
  /** In cents for a million tokens. */
  prices: { input: number; output: number };
}

const ANTHROPIC_URL = "https://api.anthropic.com/v1";

/** A server gets the same object each time, because the provider remembers by it what the model has refused. */
const models = new WeakMap<ModuleSettings, ModelSettings>();

/** The model that the operator has set, if there is one. */
export function configuredModel(settings: ModuleSettings): ModelSettings | undefined {
  const { SVC_MODEL: name, SVC_MODEL_PROVIDER: provider, SVC_MODEL_URL: givenUrl } = settings;
  const url = givenUrl?.replace(/\/+$/, "") ?? (provider === "anthropic" ? ANTHROPIC_URL : undefined);
  if (name === undefined || url === undefined) return undefined;
  const model = models.get(settings) ?? {
    provider,
    url,
    name,
    key: settings.SVC_MODEL_KEY,
    contextTokens: settings.SVC_MODEL_CONTEXT,
    prices: { input: settings.SVC_MODEL_INPUT_PRICE, output: settings.SVC_MODEL_OUTPUT_PRICE },
  };
  models.set(settings, model);
  return model;
}

const nameAndUrlGoTogether: SettingCheck = ({ SVC_MODEL, SVC_MODEL_URL, SVC_MODEL_PROVIDER }) => {
  if (SVC_MODEL_URL && !SVC_MODEL) return "SVC_MODEL must be the model's name when SVC_MODEL_URL is set.";
  if (SVC_MODEL && !SVC_MODEL_URL && SVC_MODEL_PROVIDER !== "anthropic")
    return "SVC_MODEL_URL must be set when SVC_MODEL is, such as to http://localhost:11434/v1.";
  return undefined;
};

export const settingChecks = [nameAndUrlGoTogether];
