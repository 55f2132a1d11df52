import type { PulsePart } from "../../workspace/index.ts";
import { approvalPulse } from "../pulse.ts";

const approvals: PulsePart<"approvals"> = {
  name: "approvals",
  module: "approvals",
  order: 10,
  count: approvalPulse,
  title: "Approvals",
  labels: { waiting: "waiting" },
  urgent: "waiting",
  link: () => ({ path: "/approvals" }),
};

export const pulseParts = [approvals];
