import { SHORTEST_PASSWORD } from '#contracts/account.ts';
import { Field } from './Fields.tsx';
import { Form, type FormAction } from './Form.tsx';
import { Panel } from './Page.tsx';

interface AccountFormProps {
  action: FormAction;
  submit: string;
  isNew?: boolean;
}

export function AccountForm({ action, submit, isNew = false }: AccountFormProps) {
  return (
    <Panel>
      <Form action={action} submit={submit}>
        {isNew && <Field label="Name" name="name" autoComplete="nickname" />}
        <Field label="Email" name="email" type="email" autoComplete="email" />
        <Field
          label={isNew ? `Password (${SHORTEST_PASSWORD} characters or more)` : 'Password'}
          name="password"
          type="password"
          autoComplete={isNew ? 'new-password' : 'current-password'}
          minLength={isNew ? SHORTEST_PASSWORD : undefined}
        />
      </Form>
    </Panel>
  );
}
