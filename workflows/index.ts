export { makeArena } from './make-arena.ts';
export { rescaleArena } from './rescale-arena.ts';
