export { makeArena } from './make-arena.ts';
export { makeFighter } from './make-fighter.ts';
export { reviseArena } from './revise-arena.ts';
