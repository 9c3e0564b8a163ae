import Image from 'next/image';
import {
  type Base,
  base as bases,
  type FighterListing,
  fighterFileUrl,
  PORTRAITS,
  pictureFile,
} from '#contracts/fighter.ts';
import { LONGEST_NAME } from '#contracts/names.ts';
import { gistOf } from '#game/content/character.ts';
import { characterById } from '#game/content/roster.ts';
import { Choice, Field } from '../Fields.tsx';
import { ActionButton, Form, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './Fighter.module.css';

const VISIBILITIES = [
  { value: 'private', hint: 'You, and lobbies that you show it to' },
  { value: 'unlisted', hint: 'Your opponents, and anyone with the link' },
  { value: 'public', hint: 'In everybody’s fighter select' },
] as const;

const BASES = bases.options.map((value) => {
  const character = characterById(value);
  return { value, title: character.name, hint: gistOf(character) };
});

interface FighterSettingsProps {
  fighter: FighterListing;
  /** The one on the turntable, which may not be saved yet. */
  base: Base;
  onBase(base: Base): void;
  save: FormAction;
  remove: FormAction;
}

export function FighterSettings({ fighter, base, onBase, save, remove }: FighterSettingsProps) {
  const { name, isAccepted } = fighter;
  const portraits = PORTRAITS.map((value) => {
    const src = fighterFileUrl(fighter, pictureFile(value, 'figure'));
    return {
      value,
      hint: <Image src={src} alt="" width={90} height={120} className={styles.portrait} />,
    };
  });
  return (
    <Panel title={isAccepted ? 'Settings' : 'Happy with it?'}>
      <Form action={save} submit={isAccepted ? 'Save' : 'Accept fighter'} success="Saved">
        <Field label="Name" name="name" defaultValue={name} maxLength={LONGEST_NAME} />
        <Choice label="Fights like" name="base" options={BASES} chosen={base} onChoose={onBase} />
        <Choice label="Portrait" name="portrait" options={portraits} chosen={fighter.portrait} />
        <Choice
          label="Who can see it"
          name="visibility"
          options={VISIBILITIES}
          chosen={fighter.visibility}
        />
      </Form>
      <ActionButton
        action={remove}
        question={`Delete “${name}”? This cannot be undone.`}
        size="small"
        quiet
      >
        Delete fighter
      </ActionButton>
    </Panel>
  );
}
