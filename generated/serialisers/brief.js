// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_Brief(value) {
  return isRecord(value) ? {
    "space": scalar(value.space),
    "always": scalar(value.always),
    "detail": scalar(value.detail),
    "citations": type_Citations(value.citations),
    "verified_at": scalar(value.verified_at),
    "version": scalar(value.version),
    "editor_path": scalar(value.editor_path),
  } : scalar(value);
}

function type_Citations(value) {
  return isRecord(value) ? {
    "ontologyObjectIds": Array.isArray(value.ontologyObjectIds) ? value.ontologyObjectIds.map(scalar) : scalar(value.ontologyObjectIds),
    "svcMemoryIds": Array.isArray(value.svcMemoryIds) ? value.svcMemoryIds.map(scalar) : scalar(value.svcMemoryIds),
  } : scalar(value);
}

export const outputs = {
  "brief_get": (value = {}) => ({
    "brief": type_Brief(value.brief),
  }),
  "brief_list_versions": (value = {}) => ({
    "versions": value.versions?.map((value) => isRecord(value) ? {
      "version": scalar(value.version),
      "author": scalar(value.author),
      "created_at": scalar(value.created_at),
    } : scalar(value)),
  }),
  "brief_propose_edit": (value = {}) => ({
    "brief": type_Brief(value.brief),
  }),
  "brief_save": (value = {}) => ({
    "brief": type_Brief(value.brief),
  }),
};

export const events = {};
