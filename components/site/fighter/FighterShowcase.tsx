'use client';

import { type ReactNode, useState } from 'react';
import { type FighterListing, fighterFileUrl, MODEL_FILE } from '#contracts/fighter.ts';
import { characterById } from '#game/content/roster.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { CopyLink } from '../CopyLink.tsx';
import type { FormAction } from '../Form.tsx';
import { Columns, Page, Panel } from '../Page.tsx';
import { TakenDown } from '../TakenDown.tsx';
import styles from './Fighter.module.css';
import { captionOf } from './FighterGallery.tsx';
import { FighterSettings } from './FighterSettings.tsx';
import { TurntablePanel } from './TurntablePanel.tsx';

interface FighterShowcaseProps {
  fighter: FighterListing;
  /** On how it was made. */
  notes: readonly string[];
  link: string;
  /** Shown to all but its owner. */
  report: ReactNode;
  save: FormAction;
  remove: FormAction;
}

export function FighterShowcase({
  fighter,
  notes,
  link,
  report,
  ...actions
}: FighterShowcaseProps) {
  const [base, setBase] = useState(fighter.base);
  const { id, name, isAccepted, isShared, canManage } = fighter;
  const character = characterById(fighter.base);
  return (
    <Page title={name} lead={[`${captionOf(fighter)}.`, ...notes].join(' ')}>
      <TakenDown reason={fighter.takenDown} />
      <Columns>
        <TurntablePanel skin={{ ...fighter, base }} />
        <div className={styles.beside}>
          {isAccepted && (
            <Panel title={`Fights like ${character.name}`}>
              {!canManage && <p>{character.style} The looks change nothing in a fight.</p>}
              <Buttons>
                <ButtonLink href={`/play?fighter=${id}`} size="large">
                  Fight
                </ButtonLink>
                {isShared && <CopyLink link={link} />}
              </Buttons>
              {canManage && (
                <a
                  className={styles.download}
                  href={fighterFileUrl(fighter, MODEL_FILE)}
                  download={`${name}.glb`}
                >
                  Download the model
                </a>
              )}
            </Panel>
          )}
          {canManage && (
            <FighterSettings fighter={fighter} base={base} onBase={setBase} {...actions} />
          )}
          {!canManage && report}
        </div>
      </Columns>
    </Page>
  );
}
