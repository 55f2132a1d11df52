// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_artifact_create_view: Validator;
export const input_artifact_get_view: Validator;
export const input_artifact_list_view_versions: Validator;
export const input_artifact_list_views: Validator;
export const input_artifact_propose_view_publish: Validator;
export const input_artifact_regenerate_view: Validator;
export const input_view_placement_set: Validator;
