import { LONGEST_ACCOUNT_NAME, type Profile } from '#contracts/account.ts';
import { Button, Buttons } from '../Button.tsx';
import { Choice, Field } from '../Fields.tsx';
import { ActionButton, Form, type FormAction, type FormOutcome } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import { Row, Rows } from '../Rows.tsx';
import styles from './Account.module.css';
import { NewPasswordField, WhosePassword } from './NewPasswordField.tsx';

const NOTICES = [
  { value: 'mail', title: 'Mail me', hint: 'And show it on the site' },
  { value: 'site', title: 'No mail', hint: 'Only show it on the site' },
] as const;

export function ProfilePanel({ profile, change }: { profile: Profile; change: FormAction }) {
  return (
    <Panel title="About you">
      <Form action={change} submit="Save" success="Saved">
        <Field
          label="Name"
          name="name"
          autoComplete="nickname"
          defaultValue={profile.name}
          maxLength={LONGEST_ACCOUNT_NAME}
        />
        {profile.wantsMail !== null && (
          <Choice
            label="When there is news"
            name="notices"
            options={NOTICES}
            chosen={profile.wantsMail ? 'mail' : 'site'}
          />
        )}
      </Form>
    </Panel>
  );
}

export function PasswordPanel({ profile, change }: { profile: Profile; change: FormAction }) {
  const { email, hasPassword, sessionEpoch } = profile;
  return (
    <Panel title="Password">
      <p className={styles.aside}>
        {!hasPassword && 'You have none yet. '}A new one signs out your other devices.
      </p>
      <Form
        action={change}
        submit={hasPassword ? 'Change password' : 'Set password'}
        success="Done"
      >
        <WhosePassword email={email} />
        {/* The keys empty the fields once the change is made. */}
        {hasPassword && (
          <Field
            key={`current ${sessionEpoch}`}
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
          />
        )}
        <NewPasswordField key={`new ${sessionEpoch}`} />
      </Form>
    </Panel>
  );
}

interface SignInPanelProps {
  providers: Profile['providers'];
  connect(provider: string): Promise<FormOutcome>;
  disconnect(provider: string): Promise<FormOutcome>;
  signOutEverywhere: FormAction;
}

export function SignInPanel({
  providers,
  connect,
  disconnect,
  signOutEverywhere,
}: SignInPanelProps) {
  return (
    <Panel title="Signing in">
      {providers.length > 0 && (
        <Rows>
          {providers.map(({ id, name, isConnected }) => (
            <Row
              key={id}
              title={name}
              detail={isConnected ? 'It signs you in here' : 'Sign in without a password'}
              state={isConnected ? 'Connected' : ''}
              tone="good"
            >
              <ActionButton
                action={(isConnected ? disconnect : connect).bind(null, id)}
                size="small"
                quiet
              >
                {isConnected ? 'Disconnect' : 'Connect'}
              </ActionButton>
            </Row>
          ))}
        </Rows>
      )}
      <p className={styles.aside}>Lost a phone, or left a shared computer signed in?</p>
      <ActionButton action={signOutEverywhere} size="small" quiet>
        Sign out everywhere
      </ActionButton>
    </Panel>
  );
}

export function ExportPanel() {
  return (
    <Panel title="Your things">
      <p className={styles.aside}>
        One ZIP file with your account’s details, your arenas at full precision, your fighters, and
        the uploads that are still kept.
      </p>
      <form action="/api/account/export">
        <Buttons>
          <Button type="submit" quiet>
            Download my things
          </Button>
        </Buttons>
      </form>
    </Panel>
  );
}

export function DeletionPanel({ profile, remove }: { profile: Profile; remove: FormAction }) {
  const { hasPassword } = profile;
  return (
    <Panel title="Delete account">
      <p className={styles.aside}>
        Your arenas, fighters and uploads go with it, and links to them stop working. This cannot be
        undone.
      </p>
      <details>
        <summary className={styles.summary}>I want to delete it</summary>
        <Form action={remove} submit="Delete everything">
          <Field
            label={hasPassword ? 'Your password, to confirm' : 'Your email, to confirm'}
            name="confirmation"
            type={hasPassword ? 'password' : 'email'}
            autoComplete="off"
          />
        </Form>
      </details>
    </Panel>
  );
}
