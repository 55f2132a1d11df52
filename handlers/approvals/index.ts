export { presenterFor } from "./present.ts";
export { approvalPulse } from "./pulse.ts";
export { isVisible as isVisibleCard } from "./visibility.ts";
