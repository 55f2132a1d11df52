import { aboutRowsOfOffModules } from "../off-modules.ts";
import { notifyOwners, queueMail } from "./notify-owners.ts";

export const cardGuards = [aboutRowsOfOffModules];
export const jobs = [notifyOwners];
export const cardNotifiers = [queueMail];
