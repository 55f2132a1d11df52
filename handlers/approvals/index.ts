export { approvalPulse } from "./pulse.ts";
