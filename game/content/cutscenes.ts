/** The cutscenes of a match. docs/cutscenes.md says when each plays. */
import { z } from 'zod';
import { cutscene } from '#contracts/cutscene.ts';
import written from './cutscenes.json' with { type: 'json' };

export const CUTSCENES = z
  .strictObject({
    leftEntrance: cutscene,
    rightEntrance: cutscene,
    rageMove: cutscene,
    knockout: cutscene,
    victory: cutscene,
  })
  .parse(written);

export type CutsceneName = keyof typeof CUTSCENES;

/** The flyover's commands are made for each room. */
export const FLYOVER_TICKS = 360;
