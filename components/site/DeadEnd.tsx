import type { ReactNode } from 'react';
import { Buttons } from './Button.tsx';
import { Page } from './Page.tsx';

/** A page that could not be shown, and the ways on from it. */
export function DeadEnd(props: { title: string; text: string; children: ReactNode }) {
  return (
    <div style={{ paddingTop: '16vh' }}>
      <Page title={props.title} lead={props.text} narrow>
        <Buttons>{props.children}</Buttons>
      </Page>
    </div>
  );
}
