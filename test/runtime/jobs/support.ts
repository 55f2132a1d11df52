import { catalog } from "../../support/projects.ts";

/** A job that notes its runs. `during` is called inside each. */
export function recordingJob(name, options = {}) {
  const job = {
    name,
    timeoutSeconds: 30,
    concurrency: 4,
    runs: [],
    during: undefined,
    async run(data, { workspaceId }) {
      job.runs.push({ workspaceId, data });
      await job.during?.();
    },
    /** The data of each run in a workspace. */
    runsIn: ({ id }) => job.runs.filter(({ workspaceId }) => workspaceId === id).map(({ data }) => data),
    ...options,
  };
  return job;
}

/** The tests' catalog with these jobs in place of its modules'. */
export const catalogWith = (...jobs) => ({ ...catalog, contributions: [{ jobs }] });
