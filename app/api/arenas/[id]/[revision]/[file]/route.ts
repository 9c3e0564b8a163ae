import { findArenaFile } from '#server/arenas/catalogue.ts';
import { fileRoute } from '../file-route.ts';

export const GET = fileRoute(findArenaFile);
