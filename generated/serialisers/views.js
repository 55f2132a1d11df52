// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_CustomView(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "name": scalar(value.name),
    "prompt_excerpt": scalar(value.prompt_excerpt),
    "data_scope": scalar(value.data_scope),
    "status": scalar(value.status),
    "locked": scalar(value.locked),
    "placement": scalar(value.placement),
    "version": scalar(value.version),
    "published_version": scalar(value.published_version),
    "owner_user_id": scalar(value.owner_user_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
    "content_version": scalar(value.content_version),
    "origin": scalar(value.origin),
    "producing_model": scalar(value.producing_model),
    "content_hash": scalar(value.content_hash),
    "content_withheld": scalar(value.content_withheld),
    "content": scalar(value.content),
  } : scalar(value);
}

function type_CustomViewVersion(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "custom_view_id": scalar(value.custom_view_id),
    "number": scalar(value.number),
    "origin": scalar(value.origin),
    "producing_model": scalar(value.producing_model),
    "content_hash": scalar(value.content_hash),
    "author_user_id": scalar(value.author_user_id),
    "published_at": scalar(value.published_at),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

export const outputs = {
  "artifact_create_view": (value = {}) => ({
    "view": type_CustomView(value.view),
  }),
  "artifact_get_view": (value = {}) => ({
    "view": type_CustomView(value.view),
  }),
  "artifact_list_view_versions": (value = {}) => ({
    "versions": value.versions?.map(type_CustomViewVersion),
  }),
  "artifact_list_views": (value = {}) => ({
    "views": value.views?.map(type_CustomView),
  }),
  "artifact_propose_view_publish": (value = {}) => ({
    "view": type_CustomView(value.view),
  }),
  "artifact_regenerate_view": (value = {}) => ({
    "view": type_CustomView(value.view),
    "changed": scalar(value.changed),
  }),
  "view_placement_set": (value = {}) => ({
    "view": type_CustomView(value.view),
  }),
};

export const events = {};
