import { onTestFinished } from "vitest";
import { probe } from "../fixture/handlers/lab/probe.ts";

/** Counts the runs of a fixture handler's step during this test. */
export function countRuns(step, alsoDo = () => {}) {
  const runs = { count: 0 };
  probe[step] = () => alsoDo(++runs.count);
  onTestFinished(() => {
    delete probe[step];
  });
  return runs;
}

/** Holds the step's first run until `release`. `reached` settles once a call is waiting there. */
export function holdFirstRun(step) {
  let arrive;
  let release;
  const reached = new Promise((resolve) => {
    arrive = resolve;
  });
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const runs = countRuns(step, (count) => {
    arrive();
    return count === 1 ? released : undefined;
  });
  onTestFinished(release);
  return { reached, release, runs };
}
