import type { ViewModelSource } from "../../views/index.ts";
import { askModel } from "../index.ts";

const agentModel: ViewModelSource = ({ settings: { model } }) =>
  model && {
    name: model.name,
    contextTokens: model.contextTokens,
    ask: (question) => askModel(model, question),
  };

export const viewModels = [agentModel];
