import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import '@fontsource/barlow/400.css';
import '@fontsource/barlow/600.css';
import '@fontsource/barlow-condensed/600.css';
import '@fontsource/barlow-condensed/600-italic.css';
import '@fontsource/barlow-condensed/800.css';
import '@fontsource/barlow-condensed/800-italic.css';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { publicUrl } from '#server/web/site.ts';

// The build has no database, and nearly every page depends on who is looking.
export const dynamic = 'force-dynamic';

export const viewport: Viewport = { themeColor: '#0b0b10' };

export function generateMetadata(): Metadata {
  return {
    metadataBase: new URL(publicUrl()),
    title: { default: 'Splat Fighter', template: '%s · Splat Fighter' },
    description: 'Film a room with your phone. Minutes later, fight in it.',
    openGraph: { siteName: 'Splat Fighter', images: [FEATURED_ARENA.coverUrl] },
    twitter: { card: 'summary_large_image' },
  };
}

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
