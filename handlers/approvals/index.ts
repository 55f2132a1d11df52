export { presenterFor } from "./present.ts";
export { approvalPulse } from "./pulse.ts";
