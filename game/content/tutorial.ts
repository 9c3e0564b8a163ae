/** The tutorial's steps, checked. */
import { z } from 'zod';
import { ACTIONS } from '#contracts/bindings.ts';
import { type Tutorial, tutorial } from '#contracts/tutorial.ts';
import { IMPACT_KINDS } from '#game/sim/snapshot.ts';
import { SCRIPT } from './script.ts';
import written from './tutorial.json' with { type: 'json' };

/** In an instruction, each stands for the player's own key or button. */
export const KEY_NAMES = [...ACTIONS, 'forward', 'back'] as const;

export type KeyName = (typeof KEY_NAMES)[number];
export type Piece = string | { readonly key: KeyName };

/** `Hold {back}` is the words, and then the key. Null if it names no key. */
export function piecesOf(instruction: string): Piece[] | null {
  const pieces = instruction.split(/\{(.*?)\}/).map((text, index) => {
    const key = KEY_NAMES.find((name) => name === text);
    return index % 2 === 0 ? text : key && { key };
  });
  return pieces.every((piece) => piece !== undefined) ? pieces : null;
}

function problemsIn({ steps }: Tutorial): string[] {
  return steps.flatMap(({ id, instruction, demonstration, dummy, trigger }, index) => {
    const kinds = trigger.on === 'impact' ? trigger.kinds : [];
    const problems = [
      steps.findIndex((step) => step.id === id) < index && 'another step has this id',
      !piecesOf(instruction) && `its instruction may name only ${KEY_NAMES.join(', ')}`,
      !SCRIPT.test(demonstration) && 'its demonstration is no script',
      dummy && !SCRIPT.test(dummy.script) && 'its dummy’s script is no script',
      kinds.some((kind) => !IMPACT_KINDS.some((it) => it === kind)) &&
        `its kinds may be only ${IMPACT_KINDS.join(', ')}`,
    ];
    return problems.filter(Boolean).map((problem) => `Step “${id}”: ${problem}.`);
  });
}

export function loadTutorial(json: unknown): Tutorial {
  const { data, error } = tutorial.safeParse(json);
  const problems = data ? problemsIn(data) : [z.prettifyError(error)];
  if (data && problems.length === 0) return data;
  throw new Error(`The tutorial is not valid.\n${problems.join('\n')}`);
}

export const TUTORIAL = loadTutorial(written);
