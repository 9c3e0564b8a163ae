import type { Metadata } from 'next';
import { NewPasswordField, WhosePassword } from '#components/site/account/NewPasswordField.tsx';
import { ButtonLink, Buttons } from '#components/site/Button.tsx';
import { Form } from '#components/site/Form.tsx';
import { Page, Panel } from '#components/site/Page.tsx';
import { findResetAccount } from '#server/accounts/reset.ts';
import { site } from '#server/web/site.ts';
import { resetPasswordAction } from '../../../actions/accounts.ts';

export const metadata: Metadata = { title: 'New password', robots: { index: false } };

export default async function ResetPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const account = await findResetAccount(site().backend, token);
  if (account === null) {
    return (
      <Page title="This link is spent" lead="It works once, and only for an hour." narrow>
        <Buttons>
          <ButtonLink href="/forgot">Get a new one</ButtonLink>
        </Buttons>
      </Page>
    );
  }
  return (
    <Page title="New password" lead={`For ${account.email}`} narrow>
      <Panel>
        <Form action={resetPasswordAction.bind(null, token)} submit="Set password">
          <WhosePassword email={account.email} />
          <NewPasswordField />
        </Form>
      </Panel>
      <p>This signs out your other devices, and disconnects any provider that you sign in with.</p>
    </Page>
  );
}
