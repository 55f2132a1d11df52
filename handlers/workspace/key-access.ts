import type { Member } from "svc";

type Person = Pick<Member, "id" | "role">;

export const seesEveryKey = ({ role }: Person) => role === "owner" || role === "admin";

export function mayRevoke(member: Person, holder: Person): boolean {
  return (
    member.id === holder.id || (holder.role === "owner" ? member.role === "owner" : seesEveryKey(member))
  );
}
