import type { Demo } from "../../generated/handlers.ts";

/** A draft, so that the demo's owner has something to publish. */
export const demo: Demo = async (call) => {
  const { view } = await call("artifact_create_view", {
    name: "Pipeline at a glance",
    prompt: "Open deals by stage, what closes next, and our newest clients.",
    data_scope: "crm_overview",
    // The server's first start must not wait for a model.
    use_template: true,
  });
  await call("view_placement_set", { id: view.id, placement: "dashboard" });
};
