import { LONGEST_ACCOUNT_NAME } from '#contracts/account.ts';
import { NewPasswordField } from './account/NewPasswordField.tsx';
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
        {isNew && (
          <Field
            label="Name"
            name="name"
            autoComplete="nickname"
            maxLength={LONGEST_ACCOUNT_NAME}
          />
        )}
        <Field label="Email" name="email" type="email" autoComplete="email" />
        {isNew ? (
          <NewPasswordField label="Password" />
        ) : (
          <Field label="Password" name="password" type="password" autoComplete="current-password" />
        )}
      </Form>
    </Panel>
  );
}
