import type { Metadata } from 'next';
import { OnlineScreen } from '../../OnlineScreen.tsx';

const title = 'You have been challenged';
const description = 'Open the link and fight, in your browser. You need no account.';
const picture = { url: '/front.jpg', width: 1600, height: 900, alt: 'Two fighters in a room' };

export const metadata: Metadata = {
  title,
  description,
  robots: { index: false },
  openGraph: { title, description, siteName: 'Splat Fighter', images: [picture] },
};

/**
 * It is the same for any code, its picture in a chat too, so that only the rationed socket tells
 * which lobbies exist and what is in them.
 */
export default async function InvitationPage(route: { params: Promise<{ code: string }> }) {
  const { code } = await route.params;
  return <OnlineScreen online={{ type: 'join', code: code.slice(0, 64) }} />;
}
