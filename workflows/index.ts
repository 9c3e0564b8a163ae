export { makeArena } from './make-arena.ts';
