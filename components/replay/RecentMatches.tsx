'use client';

import { useEffect, useState } from 'react';
import { MOST_SHELVED, type Shelved, shelved, unshelve } from '#game/client/replay/shelf.ts';
import { timeOf } from '../game/words.ts';
import { Button, ButtonLink } from '../site/Button.tsx';
import { LocalTime } from '../site/LocalTime.tsx';
import { Row, Rows } from '../site/Rows.tsx';

export function RecentMatches() {
  const [matches, setMatches] = useState<readonly Shelved[] | null>(null);
  useEffect(() => void shelved().then(setMatches), []);
  if (matches === null) return <p>Looking…</p>;
  if (matches.length === 0)
    return <p>None yet. This browser keeps your last {MOST_SHELVED} finished matches.</p>;
  return (
    <Rows>
      {matches.map(({ playedAt, title, arena, ticks }) => (
        <Row
          key={playedAt}
          title={title}
          detail={
            <>
              {arena && `${arena} · `}
              <LocalTime at={new Date(playedAt)} />
            </>
          }
          state={timeOf(ticks)}
          tone="muted"
        >
          <ButtonLink size="small" href={`/replays/watch?kept=${playedAt}`}>
            Watch
          </ButtonLink>
          <Button
            size="small"
            quiet
            onClick={() => void unshelve(playedAt).then(shelved).then(setMatches)}
          >
            Forget
          </Button>
        </Row>
      ))}
    </Rows>
  );
}
