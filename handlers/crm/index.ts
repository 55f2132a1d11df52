export {
  clientRows,
  clients,
  dealRows,
  deals,
  pipelines,
  prospects,
  stages,
} from "../../generated/resources/crm.ts";
export { demoClients } from "./demo-support.ts";
