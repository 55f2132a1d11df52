ALTER TABLE "svc_receipts" ADD COLUMN "subject_id" uuid;
