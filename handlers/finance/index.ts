export { invoicePulse } from "./pulse.ts";
