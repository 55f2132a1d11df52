ALTER TABLE "artifacts_renditions" ADD COLUMN "artifact_title" text;
