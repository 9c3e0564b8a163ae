import type { Metadata } from 'next';
import Link from 'next/link';
import { Field } from '#components/site/Fields.tsx';
import { Form } from '#components/site/Form.tsx';
import { Page, Panel } from '#components/site/Page.tsx';
import { site } from '#server/web/site.ts';
import { requestResetAction } from '../../actions/accounts.ts';

export const metadata: Metadata = { title: 'Reset your password' };

export default async function ForgotPage(route: { searchParams: Promise<{ sent?: unknown }> }) {
  const { sent } = await route.searchParams;
  const back = (
    <p>
      <Link href="/sign-in">Back to signing in</Link>
    </p>
  );
  if (site().backend.settings.mail === undefined) {
    const lead =
      'This site sends no mail. An admin can give you a link with which you choose a new password.';
    return (
      <Page title="Ask an admin" lead={lead} narrow>
        {back}
      </Page>
    );
  }
  if (sent !== undefined) {
    const lead = 'If that email has an account, a link is on its way. It works for an hour.';
    return (
      <Page title="Check your mail" lead={lead} narrow>
        <p>
          Nothing came? Look in your spam folder, <Link href="/forgot">try another address</Link>,
          or ask an admin for a link.
        </p>
        {back}
      </Page>
    );
  }
  return (
    <Page
      title="Locked out?"
      lead="We mail you a link with which you choose a new password."
      narrow
    >
      <Panel>
        <Form action={requestResetAction} submit="Send the link">
          <Field label="Email" name="email" type="email" autoComplete="email" />
        </Form>
      </Panel>
      {back}
    </Page>
  );
}
