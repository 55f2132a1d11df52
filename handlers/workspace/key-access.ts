import type { Member } from "svc";

type Person = Pick<Member, "id" | "role">;

export const seesEveryKey = ({ role, deniedModules }: Member) =>
  (role === "owner" || role === "admin") && !deniedModules.includes("workspace");

export function mayRevoke(member: Member, holder: Person): boolean {
  return (
    member.id === holder.id || (seesEveryKey(member) && (holder.role !== "owner" || member.role === "owner"))
  );
}
