'use client';

import { useEffect, useRef, useState } from 'react';
import type { ArenaListing } from '#contracts/listing.ts';
import {
  placeOf,
  type Result,
  runBenchmark,
  UP_AXES,
  type UpAxis,
} from '#game/client/benchmark/benchmark.ts';
import { Button } from '../Button.tsx';
import { Alert, Choice, Select } from '../Fields.tsx';
import { Meter } from '../Meter.tsx';
import { Columns, Panel } from '../Page.tsx';
import { DropZone } from '../upload/DropZone.tsx';
import styles from './Benchmark.module.css';
import { Report } from './Report.tsx';

const LENGTHS = [
  { value: '60', title: 'A minute', hint: 'The one to report.' },
  { value: '10', title: 'Ten seconds', hint: 'A first look.' },
] as const;
const UPS: Readonly<Record<UpAxis, string>> = {
  '+y': 'Arenas, and most phone apps.',
  '-y': 'COLMAP, and most PLY files.',
  '+z': 'nerfstudio.',
};
const STAGES = { loading: 'Loading', sharpening: 'Sharpening', running: 'Running' };

interface Run {
  readonly stage: keyof typeof STAGES;
  readonly fraction: number;
}

export function Benchmark({ arenas }: { arenas: readonly [ArenaListing, ...ArenaListing[]] }) {
  const [arena, setArena] = useState(arenas[0]);
  const [file, setFile] = useState<File | null>(null);
  const [up, setUp] = useState<UpAxis>('-y');
  const [seconds, setSeconds] = useState<'60' | '10'>('60');
  const [run, setRun] = useState<Run | null>(null);
  const [outcome, setOutcome] = useState<{ room: string; result: Result } | string | null>(null);
  const picture = useRef<HTMLDivElement>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start() {
    if (!picture.current) return;
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const report = (stage: Run['stage'], fraction: number) =>
      signal.aborted || setRun({ stage, fraction });
    setOutcome(null);
    report('loading', 0);
    try {
      const trial = { place: file ? placeOf(file, up) : arena, seconds: Number(seconds), report };
      setOutcome({
        room: (file ?? arena).name,
        result: await runBenchmark(picture.current, trial, signal),
      });
    } catch (error) {
      if (!signal.aborted) setOutcome((error as Error).message);
    }
    if (!signal.aborted) setRun(null);
  }

  function stop() {
    running.current?.abort();
    setRun(null);
  }

  function chooseArena(id: string) {
    setArena(arenas.find((it) => it.id === id) ?? arena);
    setFile(null);
  }

  return (
    <Columns>
      <Panel title="Room">
        <Select
          label="Arena"
          value={file ? '' : arena.id}
          onChange={({ target }) => chooseArena(target.value)}
        >
          {file && <option value="">{file.name}</option>}
          {arenas.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <DropZone
          label="Splat file"
          isFilled={file !== null}
          onChoose={([picked]) => setFile(picked?.file ?? null)}
        >
          <b>{file?.name ?? 'Or drop a splat file'}</b>
          <span>PLY, SPZ, SOG or .splat. It stays on this computer.</span>
        </DropZone>
        {file && (
          <Choice<UpAxis>
            label="Which way is up in it?"
            name="up"
            options={UP_AXES.map((value) => ({ value, hint: UPS[value] }))}
            chosen={up}
            onChoose={setUp}
          />
        )}
        <Choice<typeof seconds>
          label="Length"
          name="length"
          options={LENGTHS}
          chosen={seconds}
          onChoose={setSeconds}
        />
        <Button size="large" onClick={start}>
          Run
        </Button>
        <div className={styles.screen} data-running={run !== null}>
          <div ref={picture} className={styles.picture} />
          {run && (
            <div className={styles.strip} data-stage={run.stage}>
              <b>{STAGES[run.stage]}</b>
              <Meter label={STAGES[run.stage]} fraction={run.fraction} />
              <Button size="small" quiet autoFocus onClick={stop}>
                Stop
              </Button>
            </div>
          )}
        </div>
      </Panel>
      <Panel title="Result">
        {typeof outcome === 'string' && <Alert>{outcome}</Alert>}
        <Report outcome={typeof outcome === 'string' ? null : outcome} />
      </Panel>
    </Columns>
  );
}
