export {
  clients,
  deals,
  leadRuns,
  leads,
  pipelines,
  prospects,
  stages,
} from "../../generated/resources/crm.ts";
