import Image from 'next/image';
import { useState } from 'react';
import { HEAVIEST_THROWN } from '#contracts/arena.ts';
import type { EditProp } from '#contracts/edit.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Form, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './PropOffer.module.css';

export interface Offer {
  readonly props: readonly Pick<EditProp, 'id' | 'name' | 'kilograms'>[];
  /** Gets a `prop` for each that is ticked. */
  readonly accept: FormAction;
}

const NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];
const PICTURE_SIDE = 180;

function headlineOf(light: number, heavy: number): string {
  const spelled = (count: number): string => NUMBERS[count] ?? String(count);
  const things = (count: number): string => `${spelled(count)} thing${count === 1 ? '' : 's'}`;
  if (light === 0) return `We found ${things(heavy)} to smash`;
  return `We found ${things(light)} to throw${heavy > 0 ? `, and ${spelled(heavy)} to smash` : ''}`;
}

export function PropOffer({ arenaId, props, accept }: Offer & { readonly arenaId: string }) {
  const [left, setLeft] = useState<readonly string[]>([]);
  const heavy = props.filter(({ kilograms }) => kilograms > HEAVIEST_THROWN).length;
  const taken = props.length - left.length;
  const submit = left.length === 0 ? 'Accept all and fight' : `Accept ${taken} and fight`;
  return (
    <Panel title={headlineOf(props.length - heavy, heavy)}>
      <Form action={accept} submit={submit}>
        <div className={styles.props}>
          {props.map(({ id, name, kilograms }) => (
            <label key={id}>
              <Image
                src={`/api/arenas/${arenaId}/draft/${id}.jpg`}
                alt=""
                width={PICTURE_SIDE}
                height={PICTURE_SIDE}
              />
              <input
                type="checkbox"
                name="prop"
                value={id}
                checked={!left.includes(id)}
                onChange={({ target }) =>
                  setLeft(target.checked ? left.filter((it) => it !== id) : [...left, id])
                }
              />
              <b>{name}</b>
              <small>{kilograms > HEAVIEST_THROWN ? 'Too heavy to lift' : `${kilograms} kg`}</small>
            </label>
          ))}
        </div>
      </Form>
      <Buttons>
        <ButtonLink href={`/arenas/${arenaId}/edit`} size="small" quiet>
          Open the editor
        </ButtonLink>
      </Buttons>
    </Panel>
  );
}
