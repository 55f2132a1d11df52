import { spawnSync } from "node:child_process";
import { errorCode, Failure } from "../../runtime/errors/failure.ts";
import { quoted } from "../../runtime/text/phrases.ts";

const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
const FETCH_HISTORY =
  'This clone is shallow: run `git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"`, ' +
  "or check out with `fetch-depth: 0`.";

export interface Commit {
  id: string;
  label: string;
}

/** The repository that holds a project's folder. */
export class Repository {
  readonly #folder: string;
  /** From the top of the repository to the project, with a slash at its end unless it is empty. */
  readonly prefix: string;

  constructor(folder: string) {
    this.#folder = folder;
    const { status, stdout, stderr } = this.#run("rev-parse", "--show-prefix");
    if (status !== 0) {
      const problem = stderr.includes("not a git repository")
        ? "This project is not in a git repository"
        : `git cannot read this repository (${firstLine(stderr)})`;
      throw new Failure(`${problem}. Commit it to one, or pass --base <openapi.json>.`, 2);
    }
    this.prefix = stdout.toString().replace(/\n$/, "");
  }

  commit(ref: string): Commit {
    const id = this.#find(ref);
    if (id) return { id, label: id.startsWith(ref) ? short(id) : `${ref} (${short(id)})` };
    const remedy = this.isShallow() ? FETCH_HISTORY : "Check the name, or run `git fetch --tags`.";
    throw new Failure(`${quoted(ref)} is neither a file nor a commit in this repository. ${remedy}`, 2);
  }

  /** Where the work in hand left the default branch, so that later changes there do not count against it. */
  mergeBase(): Commit {
    const fail = (problem: string, remedy: string) =>
      new Failure(`${problem}. ${this.isShallow() ? FETCH_HISTORY : remedy}`, 2);
    const nameOne = "name a base with --base <ref>.";
    if (!this.#find("HEAD")) throw fail("This branch has no commit yet", `Make one, or ${nameOne}`);
    for (const branch of DEFAULT_BRANCHES) {
      // In full, since git would prefer a tag of the same name.
      const tip = this.#find(`refs/${branch.includes("/") ? "remotes" : "heads"}/${branch}`);
      if (!tip) continue;
      const id = this.#answer("merge-base", tip, "HEAD");
      if (!id) throw fail(`HEAD has no history in common with ${branch}`, `Rebase onto it, or ${nameOne}`);
      return { id, label: `the merge base with ${branch} (${short(id)})` };
    }
    throw fail("There is no origin/HEAD, main or master to compare with", `Fetch one, or ${nameOne}`);
  }

  /** A file as it was at a commit, by its path from the top of the repository. */
  read({ id }: Commit, path: string): Buffer | undefined {
    const entry = this.#must("ls-tree", "--full-tree", id, "--", `:(literal)${path}`).toString();
    const blob = /^\d+ blob (\w+)\t/.exec(entry)?.[1];
    return blob === undefined ? undefined : this.#must("cat-file", "blob", blob);
  }

  /** A file's content in each commit that wrote it, newest first, by its path in the project. */
  versionsOf(file: string): Buffer[] {
    const ids = this.#answer("rev-list", "HEAD", "--", `:(literal)${file}`)?.match(/\w+/g) ?? [];
    return ids.flatMap((id) => this.read({ id, label: id }, this.prefix + file) ?? []);
  }

  /** The folders that held this file at a commit and no longer do, each written as `prefix` is. */
  foldersThatLost({ id }: Commit, file: string): string[] {
    const options = ["--name-only", "-z", "--no-renames", "--no-relative", "--diff-filter=D"];
    const paths = this.#must("diff", ...options, id, "--", `:(top,glob)**/${file}`).toString();
    return paths.split("\0").flatMap((path) => (path ? [path.slice(0, -file.length)] : []));
  }

  #find(ref: string): string | undefined {
    // No ref starts with a dash, and git would take it for an option. With a caret it is an exclusion.
    return /^[-^]|\0/.test(ref)
      ? undefined
      : this.#answer("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
  }

  isShallow(): boolean {
    return this.#answer("rev-parse", "--is-shallow-repository") === "true";
  }

  #answer(...args: string[]): string | undefined {
    const { status, stdout } = this.#run(...args);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  #must(...args: string[]): Buffer {
    const { status, stdout, stderr } = this.#run(...args);
    if (status === 0) return stdout;
    throw new Failure(
      `git could not read the base (${firstLine(stderr)}). Fetch it, or pass --base <openapi.json>.`,
      2,
    );
  }

  #run(...args: string[]) {
    // A hook is handed GIT_DIR, with which git would take the project's folder for the top of the repository.
    const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
    const env = { ...inherited, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" };
    const result = spawnSync("git", args, { cwd: this.#folder, env, maxBuffer: Infinity });
    if (!result.error) return result;
    const problem =
      errorCode(result.error) === "ENOENT" ? "is not installed" : `failed (${result.error.message})`;
    throw new Failure(`git ${problem}. Install it, or pass --base <openapi.json>.`, 2);
  }
}

const short = (id: string) => id.slice(0, 10);
const firstLine = (output: Buffer) => output.toString().split("\n", 1)[0];
