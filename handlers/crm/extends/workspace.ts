import type { SwitchedOn } from "svc/internal";
import type { HomePlace, PulsePart, WorkspaceSetUp } from "../../workspace/index.ts";
import { ensureDefaultPipeline } from "../pipelines.ts";
import { prospectPulse } from "../pulse.ts";

const prospects: PulsePart<"prospects"> = {
  name: "prospects",
  module: "crm",
  order: 40,
  count: prospectPulse,
  title: "Prospects",
  labels: { new_this_week: "new this week", in_motion: "in motion" },
  link: () => ({ resource: "crm.prospect", query: { view: "overview" } }),
};

export const pulseParts = [prospects];

export const homePlaces: HomePlace[] = [
  { title: "Clients", path: "/clients", tool: "crm_list_clients", hint: "Who the business works for." },
  {
    title: "Deals",
    path: "/deals",
    tool: "crm_list_deals",
    hint: "What is in the pipeline, and at which stage.",
  },
];

export const workspaceSetUps: WorkspaceSetUp[] = [ensureDefaultPipeline];

export const onSwitchedOn: SwitchedOn[] = [{ module: "crm", run: ensureDefaultPipeline }];
