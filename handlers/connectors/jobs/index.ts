import {
  endSealedCredentials,
  registeredServers,
  settleMissedRestore,
  standingApprovals,
} from "./after-restore.ts";

export const afterRestore = [registeredServers, standingApprovals, endSealedCredentials];
export const onSwitchedOn = [settleMissedRestore];
