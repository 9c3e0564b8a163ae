import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { TutorialStep } from '#contracts/tutorial.ts';
import { Demonstration, type Hud, type Tutor } from '#game/client/index.ts';
import { type KeyName, piecesOf, TUTORIAL } from '#game/content/tutorial.ts';
import { ControlKey } from '../controls/ControlKey.tsx';
import { HeldInput } from '../controls/HeldInput.tsx';
import { useGame, useGameState } from '../game-context.ts';
import hudStyles from '../hud/Hud.module.css';
import { KeyHint } from '../Page.tsx';
import { useStore } from '../use-store.ts';
import styles from './Tutorial.module.css';

export function TutorialHud({
  tutor,
  hud,
}: {
  readonly tutor: Tutor;
  readonly hud: Hud;
}): ReactNode {
  const { game } = useGame();
  const { stepsLearnt } = useGameState().preferences;
  const { index, count, needed, windUp } = useStore(tutor.store);
  const { steps } = TUTORIAL;
  const step = steps[index] ?? steps[0];
  const isDone = count >= needed;
  const actionOf = (key: KeyName) => {
    if (key !== 'forward' && key !== 'back') return key;
    return (key === 'forward') === hud.gauges[0].facesLeft ? 'left' : 'right';
  };
  return (
    <div className={styles.hud} data-hud>
      <section aria-label="Tutorial" className={styles.card} data-done={isDone}>
        <ol aria-label={`Step ${index + 1} of ${steps.length}`}>
          {steps.map(({ id }) => (
            <li key={id} data-learnt={stepsLearnt.includes(id)} data-now={id === step.id} />
          ))}
        </ol>
        <h1>
          {step.title}
          <output>{isDone ? 'Well done' : needed > 1 && `${count} of ${needed}`}</output>
        </h1>
        <p aria-live="polite">
          {piecesOf(step.instruction)?.map((piece, order) =>
            typeof piece === 'string' ? (
              piece
            ) : (
              // biome-ignore lint/suspicious/noArrayIndexKey: the same key may come twice
              <ControlKey key={order} action={actionOf(piece.key)} />
            ),
          )}
        </p>
      </section>
      {tutor.play && <Overlay play={tutor.play} step={step} />}
      {windUp !== null && !isDone && (
        <p className={styles.windUp}>
          Next attack
          <progress aria-label="Time to the next attack" value={1 - windUp} />
        </p>
      )}
      <footer className={hudStyles.keys}>
        <span className={`${hudStyles.pause} ${styles.keys}`}>
          <KeyHint action="reset" onPress={() => game.rematch()}>
            Start the step again
          </KeyHint>
          <KeyHint action="pause" onPress={() => game.pause()}>
            Skip or leave
          </KeyHint>
        </span>
      </footer>
    </div>
  );
}

function Overlay({ play, step }: { play: ArenaPlay; step: TutorialStep }): ReactNode {
  const [demonstration] = useState(() => new Demonstration(play));
  const { input, picture } = useStore(demonstration.store);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => demonstration.show(step), [demonstration, step]);
  useEffect(() => {
    const life = new AbortController();
    if (holder.current) demonstration.mount(holder.current, life.signal);
    return () => life.abort();
  }, [demonstration]);
  return (
    <figure aria-label="Demonstration" className={styles.demonstration} data-state={picture}>
      <div ref={holder} />
      <figcaption>{picture === 'loading' ? 'Warming up…' : 'Like this'}</figcaption>
      <HeldInput input={input} />
    </figure>
  );
}
