ALTER TABLE "imports_imports" ADD COLUMN "receipt_id" uuid;
ALTER TABLE "imports_imports" ADD COLUMN "run_id" uuid;
