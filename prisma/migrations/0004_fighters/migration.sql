ALTER TABLE "Upload" ADD COLUMN "isFighter" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Fighter" (
    "id" TEXT PRIMARY KEY,
    "ownerId" TEXT REFERENCES "User" ON DELETE RESTRICT ON UPDATE CASCADE,
    "name" TEXT NOT NULL,
    "base" TEXT NOT NULL,
    "portrait" TEXT NOT NULL,
    "height" DOUBLE PRECISION NOT NULL,
    "key" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL DEFAULT 'private',
    "isAccepted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);
CREATE INDEX "Fighter_ownerId_idx" ON "Fighter" ("ownerId");
CREATE INDEX "Fighter_visibility_createdAt_idx" ON "Fighter" ("visibility", "createdAt");
