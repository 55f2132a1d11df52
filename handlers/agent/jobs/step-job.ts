import type { JobHandle } from "svc/internal";

export interface StepData {
  id: string;
  job_number: number;
}

export const STEP_JOB: JobHandle<StepData> = {
  name: "agent.step",
  timeoutSeconds: 1200,
  leaseSeconds: 12,
  concurrency: 20,
  workspaceConcurrency: 16,
};
