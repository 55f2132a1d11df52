// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_artifact_access_get: Validator;
export const input_artifact_apply_operation: Validator;
export const input_artifact_archive: Validator;
export const input_artifact_create: Validator;
export const input_artifact_download: Validator;
export const input_artifact_export: Validator;
export const input_artifact_get: Validator;
export const input_artifact_left_behind_list: Validator;
export const input_artifact_list: Validator;
export const input_artifact_metadata_update: Validator;
export const input_artifact_move: Validator;
export const input_artifact_refresh: Validator;
export const input_artifact_relation_add: Validator;
export const input_artifact_relation_list: Validator;
export const input_artifact_relation_revoke: Validator;
export const input_artifact_restore: Validator;
export const input_artifact_revision_get: Validator;
export const input_artifact_revision_list: Validator;
export const input_artifact_search: Validator;
export const input_artifact_share: Validator;
export const input_artifact_take_over: Validator;
export const input_artifact_transcript_attach: Validator;
export const input_artifact_upload_finalize: Validator;
export const input_artifact_upload_presign: Validator;
export const input_artifact_upload_status: Validator;
export const input_contract_propose_sign: Validator;
