CREATE TABLE "BestTime" (
    "id" TEXT PRIMARY KEY,
    "board" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fighter" TEXT NOT NULL,
    "ticks" INTEGER NOT NULL,
    "ghost" BYTEA,
    "arenaId" TEXT REFERENCES "Arena" ON DELETE CASCADE ON UPDATE CASCADE,
    "userId" TEXT REFERENCES "User" ON DELETE CASCADE ON UPDATE CASCADE,
    "setAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX "BestTime_board_player_key" ON "BestTime" ("board", "player");
CREATE INDEX "BestTime_board_ticks_setAt_id_idx" ON "BestTime" ("board", "ticks", "setAt", "id");
CREATE INDEX "BestTime_arenaId_idx" ON "BestTime" ("arenaId");
CREATE INDEX "BestTime_userId_idx" ON "BestTime" ("userId");
