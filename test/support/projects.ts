import { project as builtIn } from "../../generated/registry.ts";
import { mergeProjects } from "../../runtime/core/merge-projects.ts";
import { loadTogether } from "../../runtime/core/project.ts";
import { project as fixture } from "../fixture/generated/registry.ts";

export const projects = await loadTogether(builtIn, fixture);
export const journals = projects.map(({ journal }) => journal);
export const catalog = mergeProjects(projects);

/** Every tool that a workspace token can call. */
export const apiTools = [...catalog.tools.values()].filter((tool) => tool.doors.includes("api"));
