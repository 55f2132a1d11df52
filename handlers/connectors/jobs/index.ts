import { endSealedCredentials, registeredServers, standingApprovals } from "./after-restore.ts";

export const afterRestore = [registeredServers, standingApprovals, endSealedCredentials];
