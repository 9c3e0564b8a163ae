import { useRouter } from 'next/navigation';
import { memo, useState } from 'react';
import { SHARING_ENDPOINT, type SharedReplay } from '#contracts/replay-file.ts';
import { type Film, fileOf, writeFilm } from '#game/client/replay/index.ts';
import { download } from '../download.ts';
import { Button, ButtonLink, Buttons } from '../site/Button.tsx';
import { CopyButton } from '../site/CopyLink.tsx';
import { Alert } from '../site/Fields.tsx';
import { Panel } from '../site/Page.tsx';

/** Null for a visitor without an account. */
export type Sharer = { readonly privateThings: readonly string[] } | null;

interface SharingProps {
  readonly film: Film;
  readonly shared: SharedReplay | undefined;
  readonly sharer: Sharer;
}

export const Sharing = memo(function Sharing({ film, shared, sharer }: SharingProps) {
  const router = useRouter();
  const [reveals, setReveals] = useState(false);
  const [outcome, setOutcome] = useState<{ problem: string } | 'busy' | null>(null);
  const { arena, skins } = film.billing;
  const hasPrivate = [arena?.id, ...skins].some((id) => id && sharer?.privateThings.includes(id));

  async function share() {
    setOutcome('busy');
    try {
      const address = SHARING_ENDPOINT + (reveals ? '?reveal' : '');
      const response = await fetch(address, { method: 'POST', body: await writeFilm(film) });
      if (response.ok) router.push(`/replays/${(await response.json()).id}`);
      else setOutcome({ problem: await response.text() });
    } catch {
      setOutcome({ problem: 'The site could not be reached. Try again.' });
    }
  }

  return (
    <Panel title="Share">
      <p>
        {shared
          ? 'Anyone with this page’s link can watch it.'
          : 'Get a link that anyone can watch it at.'}
      </p>
      {!shared && hasPrivate && (
        <label>
          <input
            type="checkbox"
            checked={reveals}
            onChange={({ target }) => setReveals(target.checked)}
          />{' '}
          Show my private room and fighter in it. Anyone with the link can then download them.
        </label>
      )}
      {outcome && outcome !== 'busy' && <Alert>{outcome.problem}</Alert>}
      <Buttons>
        {shared && <CopyButton what="link" size="small" text={() => location.href} />}
        {!shared && sharer && (
          <Button size="small" disabled={outcome === 'busy'} onClick={share}>
            Share
          </Button>
        )}
        {!shared && !sharer && (
          <ButtonLink size="small" href="/sign-in?next=/replays">
            Sign in to share
          </ButtonLink>
        )}
        <Button size="small" quiet onClick={() => void fileOf(film).then(download)}>
          Save the file
        </Button>
      </Buttons>
    </Panel>
  );
});
