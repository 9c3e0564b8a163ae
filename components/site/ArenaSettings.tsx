import type { ArenaListing } from '#contracts/listing.ts';
import { LONGEST_ARENA_NAME } from '#contracts/upload.ts';
import { Choice, Field } from './Fields.tsx';
import { ActionButton, Form, type FormAction } from './Form.tsx';
import { Panel } from './Page.tsx';

const VISIBILITIES = [
  { value: 'private', hint: 'You, and your lobby’s guests' },
  { value: 'unlisted', hint: 'Anyone with the link' },
  { value: 'public', hint: 'In the gallery' },
] as const;

interface ArenaSettingsProps {
  arena: ArenaListing;
  change: FormAction;
  remove: FormAction;
}

export function ArenaSettings({ arena, change, remove }: ArenaSettingsProps) {
  const question = `Delete “${arena.name}” and what it was made from? This cannot be undone.`;
  return (
    <Panel title="Share it">
      <Form action={change} submit="Save" success="Saved">
        <Field label="Name" name="name" defaultValue={arena.name} maxLength={LONGEST_ARENA_NAME} />
        <Choice
          label="Who can fight here"
          name="visibility"
          options={VISIBILITIES}
          chosen={arena.visibility}
        />
      </Form>
      <ActionButton action={remove} question={question} size="small" quiet>
        Delete arena
      </ActionButton>
    </Panel>
  );
}
