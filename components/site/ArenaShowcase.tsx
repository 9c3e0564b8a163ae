import type { ReactNode } from 'react';
import { describeBytes } from '#contracts/bytes.ts';
import type { ArenaDetails } from '#contracts/listing.ts';
import { ArenaPreview } from './ArenaPreview.tsx';
import styles from './ArenaShowcase.module.css';
import { Banner } from './Banner.tsx';
import { ButtonAnchor, ButtonLink, Buttons } from './Button.tsx';
import { CopyLink } from './CopyLink.tsx';
import { FloorPlan } from './FloorPlan.tsx';
import { captionOf } from './Gallery.tsx';
import { Columns, Page, Panel, Stack } from './Page.tsx';
import { TakenDown } from './TakenDown.tsx';

interface ArenaShowcaseProps {
  arena: ArenaDetails;
  link: string;
  hasOnline: boolean;
  /** The owner's panel, or for others a way to report it. */
  children: ReactNode;
}

function remarkOn({ revision }: ArenaDetails): string {
  if (!revision?.isChanging) return '';
  if (revision.isEditable) return '. Being edited';
  return revision.quality === 'draft' ? '. A draft: a better one is on its way' : '. Nearly done';
}

export function ArenaShowcase({ arena, link, hasOnline, children }: ArenaShowcaseProps) {
  const { play, look } = arena.manifest;
  const isTakenDown = typeof arena.takenDown === 'string';
  const facts = {
    Fighters: play.fighterScale < 1 ? `${Math.round(play.fighterScale * 100)}% size` : 'Life size',
    Props: String(play.props?.length ?? 0),
    Splats: look.splats.count.toLocaleString('en'),
    ...(arena.plays !== undefined && { Fights: arena.plays.toLocaleString('en') }),
  };
  return (
    <>
      <Banner picture={arena.coverUrl} title={arena.name} text={captionOf(arena) + remarkOn(arena)}>
        <Buttons>
          <ButtonLink href={`/arenas/${arena.id}/fight`} size="large">
            Fight here
          </ButtonLink>
          {hasOnline && !isTakenDown && (
            <ButtonLink href={`/online?arena=${arena.id}`} size="large" quiet>
              Challenge a friend
            </ButtonLink>
          )}
          <ButtonLink href={`/arenas/${arena.id}/fight?trial`} size="large" quiet>
            Time trial
          </ButtonLink>
          {arena.canManage && arena.revision?.isEditable && (
            <ButtonLink href={`/arenas/${arena.id}/edit`} size="large" quiet>
              Edit
            </ButtonLink>
          )}
          {arena.visibility !== 'private' && !isTakenDown && <CopyLink link={link} />}
        </Buttons>
      </Banner>
      <Page>
        <TakenDown reason={arena.takenDown} />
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
            <Buttons>
              <ButtonAnchor
                href={arena.url + look.splats.file}
                download={arena.name + look.splats.file.replace(/^[^.]*/, '')}
                size="small"
                quiet
              >
                Download the splat ({describeBytes(look.splats.bytes)})
              </ButtonAnchor>
              {arena.canManage && !arena.revision?.isChanging && (
                <ButtonLink href={`/arenas/${arena.id}/scale`} size="small" quiet>
                  {arena.revision?.scaleSource === 'owner'
                    ? 'Measure it again'
                    : 'Wrong size? Measure it'}
                </ButtonLink>
              )}
            </Buttons>
          </Panel>
          <Stack>
            <ArenaPreview id={arena.id} cover={arena.coverUrl} name={arena.name} />
            {children}
          </Stack>
        </Columns>
      </Page>
    </>
  );
}
