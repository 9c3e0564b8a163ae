import { SHORTEST_PASSWORD } from '#contracts/account.ts';
import { Field } from '../Fields.tsx';

export function NewPasswordField({ label = 'New password' }: { label?: string }) {
  return (
    <Field
      label={`${label} (${SHORTEST_PASSWORD} characters or more)`}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={SHORTEST_PASSWORD}
    />
  );
}

/** Tells a password manager whose password the form is about. */
export function WhosePassword({ email }: { email: string }) {
  return <input type="email" autoComplete="username" value={email} readOnly hidden />;
}
