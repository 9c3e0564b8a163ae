export { makeArena } from './make-arena.ts';
export { reviseArena } from './revise-arena.ts';
