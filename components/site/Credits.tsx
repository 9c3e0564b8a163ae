import type { ReactNode } from 'react';
import { Section } from './Page.tsx';
import { Row, Rows } from './Rows.tsx';

type Credit = readonly [name: string, by: string, licence: string, address: string];

/** What reaches a visitor's browser. CREDITS.md also has what runs on the server. */
const CREDITS: Readonly<Record<string, readonly Credit[]>> = {
  'Bodies and letters': [
    ['anny', 'NAVER Corp.', 'Apache-2.0', 'github.com/naver/anny'],
    ['MakeHuman', 'The MakeHuman community', 'CC0', 'static.makehumancommunity.org'],
    ['Face Units', 'Mika Suominen', 'CC0', 'static.makehumancommunity.org'],
    ['Barlow', 'The Barlow Project Authors', 'OFL-1.1', 'github.com/jpt/barlow'],
    ['Rubik', 'The Rubik Project Authors', 'OFL-1.1', 'github.com/googlefonts/rubik'],
  ],
  'In your browser': [
    ['Spark', 'Splats', 'MIT', 'github.com/sparkjsdev/spark'],
    ['three.js', 'Everything else in 3D', 'MIT', 'github.com/mrdoob/three.js'],
    ['React', 'Menus and pages', 'MIT', 'react.dev'],
    ['Next.js', 'The site', 'MIT', 'github.com/vercel/next.js'],
    ['Mediabunny', 'Video clips', 'MPL-2.0', 'github.com/Vanilagy/mediabunny'],
    ['LiveKit', 'A route for online matches', 'Apache-2.0', 'github.com/livekit/client-sdk-js'],
    ['tus', 'Uploads that resume', 'MIT', 'github.com/tus/tus-js-client'],
    ['Zod', 'Checking files', 'MIT', 'github.com/colinhacks/zod'],
    ['yaml', 'Effects and settings', 'ISC', 'github.com/eemeli/yaml'],
    ['uqr', 'QR codes', 'MIT', 'github.com/unjs/uqr'],
  ],
};

export function Credits(): ReactNode {
  return Object.entries(CREDITS).map(([title, credits]) => (
    <Section key={title} title={title}>
      <Rows>
        {credits.map(([name, by, licence, address]) => (
          <Row
            key={name}
            title={name}
            detail={
              <>
                {by} ·{' '}
                <a href={`https://${address}`} rel="noreferrer">
                  {address}
                </a>
              </>
            }
            state={licence}
            tone="muted"
          />
        ))}
      </Rows>
    </Section>
  ));
}
