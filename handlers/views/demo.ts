import type { Demo } from "../../generated/handlers.ts";

const PIPELINE = {
  name: "Pipeline at a glance",
  prompt: "Open deals by stage, what closes next, and our newest clients.",
  data_scope: "crm_overview",
} as const;

const LIBRARY = {
  name: "The studio's library",
  prompt: "What we have on file, and what changed last.",
  data_scope: "knowledge_overview",
} as const;

/** A draft, so that the demo's owner has something to publish. */
export const demo: Demo = async (call, isServed) => {
  const { view } = await call("artifact_create_view", {
    ...(isServed("crm_list_deals") ? PIPELINE : LIBRARY),
    // The server's first start must not wait for a model.
    use_template: true,
  });
  await call("view_placement_set", { id: view.id, placement: "dashboard" });
};
