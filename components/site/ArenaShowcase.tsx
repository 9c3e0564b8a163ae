import type { ReactNode } from 'react';
import { describeBytes } from '#contracts/bytes.ts';
import type { ArenaDetails } from '#contracts/listing.ts';
import styles from './ArenaShowcase.module.css';
import { Banner } from './Banner.tsx';
import { ButtonLink, Buttons } from './Button.tsx';
import { CopyLink } from './CopyLink.tsx';
import { FloorPlan } from './FloorPlan.tsx';
import { captionOf } from './Gallery.tsx';
import { Columns, Page, Panel } from './Page.tsx';

interface ArenaShowcaseProps {
  arena: ArenaDetails;
  link: string;
  hasOnline: boolean;
  /** The owner's panel. */
  children: ReactNode;
}

function remarkOn({ revision }: ArenaDetails): string {
  if (!revision?.isChanging) return '';
  if (revision.isEditable) return '. Being edited';
  return revision.quality === 'draft' ? '. A draft: a better one is on its way' : '. Nearly done';
}

export function ArenaShowcase({ arena, link, hasOnline, children }: ArenaShowcaseProps) {
  const { play, look } = arena.manifest;
  const facts = {
    Fighters: play.fighterScale < 1 ? `${Math.round(play.fighterScale * 100)}% size` : 'Life size',
    Props: String(play.props?.length ?? 0),
    Splats: look.splats.count.toLocaleString('en'),
    Download: describeBytes(look.splats.bytes),
  };
  return (
    <>
      <Banner picture={arena.coverUrl} title={arena.name} text={captionOf(arena) + remarkOn(arena)}>
        <Buttons>
          <ButtonLink href={`/arenas/${arena.id}/fight`} size="large">
            Fight here
          </ButtonLink>
          {hasOnline && arena.visibility !== 'private' && (
            <ButtonLink href={`/online?arena=${arena.id}`} size="large" quiet>
              Challenge a friend
            </ButtonLink>
          )}
          {arena.canManage && arena.revision?.isEditable && (
            <ButtonLink href={`/arenas/${arena.id}/edit`} size="large" quiet>
              Edit
            </ButtonLink>
          )}
          {arena.visibility !== 'private' && <CopyLink link={link} />}
        </Buttons>
      </Banner>
      <Page>
        <Columns>
          <Panel title="The stage">
            <FloorPlan play={play} capturePath={look.capturePath} />
            <dl className={styles.facts}>
              {Object.entries(facts).map(([name, value]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            {arena.canManage && !arena.revision?.isChanging && (
              <Buttons>
                <ButtonLink href={`/arenas/${arena.id}/scale`} size="small" quiet>
                  {arena.revision?.scaleSource === 'owner'
                    ? 'Measure it again'
                    : 'Wrong size? Measure it'}
                </ButtonLink>
              </Buttons>
            )}
          </Panel>
          {children}
        </Columns>
      </Page>
    </>
  );
}
