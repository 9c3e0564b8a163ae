DROP INDEX "Job_status_idx";
CREATE INDEX "Job_status_endedAt_idx" ON "Job" ("status", "endedAt");
