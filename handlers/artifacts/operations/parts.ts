import { nearest, quoted } from "svc/internal";
import { refusal } from "./operation.ts";

/** A payload's list of blocks, sheets, slides or fields. Each edit gives a new list. */
export class Parts<Part extends { id: string }> {
  readonly #all: Part[];
  /** What the input calls one of them: `block`, and so `block_id`. */
  readonly #noun: string;

  constructor(noun: string, all: Part[]) {
    this.#all = all;
    this.#noun = noun;
  }

  insert(part: Part, afterId: string | null): Part[] {
    this.#assertFree(part.id);
    return this.#all.toSpliced(afterId === null ? 0 : this.#find(afterId, "after_id").index + 1, 0, part);
  }

  replace(id: string, part: Part): Part[] {
    const { index } = this.#find(id);
    if (part.id !== id) this.#assertFree(part.id);
    return this.#all.with(index, part);
  }

  /** Changes the one with this id, or without an id all of them, in order. */
  change(id: string | undefined, change: (part: Part) => Part): Part[] {
    if (id === undefined) return this.#all.map(change);
    const { index, part } = this.#find(id);
    return this.#all.with(index, change(part));
  }

  delete(id: string): Part[] {
    return this.#all.toSpliced(this.#find(id).index, 1);
  }

  move(id: string, afterId: string | null): Part[] {
    const { part } = this.#find(id);
    if (afterId === id)
      throw refusal("INVALID_FIELD", ["after_id"], `is the ${this.#noun} that moves. Name another, or null`);
    return new Parts(this.#noun, this.delete(id)).insert(part, afterId);
  }

  #find(id: string, field = `${this.#noun}_id`): { index: number; part: Part } {
    const index = this.#all.findIndex((part) => part.id === id);
    const part = this.#all[index];
    if (part) return { index, part };
    const near = nearest(
      id,
      this.#all.map((part) => part.id),
    );
    const advice = near === undefined ? "artifact_get shows the ids" : `The nearest id is ${quoted(near)}`;
    throw refusal("NOT_FOUND", [field], `is ${quoted(id)}, and there is no such ${this.#noun}. ${advice}`);
  }

  #assertFree(id: string): void {
    if (this.#all.some((part) => part.id === id))
      throw refusal(
        "STATE_CONFLICT",
        [this.#noun, "id"],
        `is ${quoted(id)}, which another ${this.#noun} has. Choose a new id`,
      );
  }
}
