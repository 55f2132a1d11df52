import type { ViewModelSource } from "../../views/index.ts";
import { askModel } from "../index.ts";
import { configuredModel } from "../settings.ts";

const agentModel: ViewModelSource = ({ settings }) => {
  const model = configuredModel(settings);
  return (
    model && {
      name: model.name,
      contextTokens: model.contextTokens,
      ask: (question) => askModel(model, question),
    }
  );
};

export const viewModels = [agentModel];
