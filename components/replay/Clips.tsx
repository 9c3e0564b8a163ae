import { useState } from 'react';
import type { Marks, Viewer, ViewerState } from '#game/client/replay/index.ts';
import { download } from '../download.ts';
import { Button, Buttons } from '../site/Button.tsx';
import { Alert } from '../site/Fields.tsx';
import { Meter } from '../site/Meter.tsx';
import { Panel } from '../site/Page.tsx';

/** Ticks. */
const KNOCKOUT = { before: 150, after: 135 };
const LONGEST_CLIP = 30 * 60;

export function Clips({
  viewer,
  state,
  marks,
}: {
  viewer: Viewer;
  state: ViewerState;
  marks: Marks;
}) {
  const [start, setStart] = useState<number | null>(null);
  const [problem, setProblem] = useState('');
  const { tick, clipping, picture } = state;
  const knockout = marks.knockouts.at(-1);
  const isReady = picture.name === 'ready';

  function clip(from: number, to: number) {
    setStart(null);
    setProblem(
      to - from > LONGEST_CLIP ? 'A clip has at most 30 seconds, so this one is cut there.' : '',
    );
    viewer
      .clip(from, Math.min(to, from + LONGEST_CLIP))
      .then(download, (error: Error) => setProblem(error.message));
  }

  return (
    <Panel title="Video clip">
      <p>From the camera as it is now, without the HUD or sound.</p>
      {problem && <Alert>{problem}</Alert>}
      {clipping !== null && <Meter label="Drawing the clip" fraction={clipping} />}
      <Buttons>
        {clipping !== null ? (
          <Button size="small" quiet onClick={() => viewer.stopClipping()}>
            Stop
          </Button>
        ) : (
          <>
            {knockout !== undefined && (
              <Button
                size="small"
                disabled={!isReady}
                onClick={() => clip(knockout - KNOCKOUT.before, knockout + KNOCKOUT.after)}
              >
                Clip the KO
              </Button>
            )}
            <Button
              size="small"
              quiet
              disabled={!isReady}
              onClick={() =>
                start === null ? setStart(tick) : clip(Math.min(start, tick), Math.max(start, tick))
              }
            >
              {start === null ? 'Start a clip here' : 'End the clip here'}
            </Button>
          </>
        )}
      </Buttons>
    </Panel>
  );
}
