import type { Door, Role, WriteMode } from "../contract/definitions.ts";
import type { Plan, Seat } from "./plans.ts";

export interface Workspace {
  id: string;
  org: string;
  name: string;
  plan: Plan;
  /** The IANA zone in which people read and type times, such as `Europe/Berlin`. */
  timeZone: string;
}

export interface Member {
  id: string;
  email: string;
  role: Role;
  seat: Seat;
  deniedModules: readonly string[];
}

export interface Key {
  id: string;
  scopes: readonly string[];
  writeMode: WriteMode;
  /** The most records that it may change in an hour without an owner's approval. */
  hourlyCap: number | null;
}

/** An agent's run, which calls for the member who started it. */
export interface Run {
  id: string;
  /** The session or run that what it makes is credited to. */
  originId: string;
  /** What its starter could do then. They limit it even without a key. */
  scopes: readonly string[];
}

/** Who is calling, as of this request. */
export interface Caller {
  door: Door;
  workspace: Workspace;
  /** Absent for the operator, who is no member of any workspace. */
  member?: Member;
  /** Absent for a person, whom no scope limits. */
  key?: Key;
  run?: Run;
}
