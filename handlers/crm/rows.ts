export {
  clientRows,
  dealRows,
  leadRows,
  leadRunRows,
  pipelineRows,
  pipelineStageRows as stageRows,
  prospectRows,
} from "../../generated/resources/crm.ts";
