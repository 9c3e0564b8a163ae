/** Short-lived keys to the TURN and LiveKit servers, for the two players of one match. */
import { createHmac } from 'node:crypto';
import { AccessToken } from 'livekit-server-sdk';
import type { IceAccess, LiveKitAccess } from '#contracts/online-messages.ts';
import type { OnlineSettings } from '#contracts/online-settings.ts';

/** They are needed to connect. A link that is up outlasts them. */
export const ACCESS_SECONDS = 15 * 60;

/** In the scheme of coturn's `use-auth-secret`. */
export function iceAccess({ stunUrls, turn }: OnlineSettings, id: string, now: number): IceAccess {
  const iceServers: IceAccess['iceServers'] = stunUrls.length > 0 ? [{ urls: stunUrls }] : [];
  if (turn) {
    const username = `${Math.floor(now / 1000) + ACCESS_SECONDS}:${id}`;
    const credential = createHmac('sha1', turn.secret).update(username).digest('base64');
    iceServers.push({ urls: turn.urls, username, credential });
  }
  return { iceServers, relayOnly: turn?.relayOnly ?? false };
}

/** For data alone, in one room. */
export async function liveKitAccess(
  settings: OnlineSettings,
  id: string,
  room: string,
  now: number,
): Promise<LiveKitAccess | null> {
  if (!settings.livekit) return null;
  const { url, apiKey, apiSecret, namesIceServers } = settings.livekit;
  const token = new AccessToken(apiKey, apiSecret, { identity: id, ttl: ACCESS_SECONDS });
  token.addGrant({ roomJoin: true, room, canPublish: false, canPublishData: true });
  const iceServers = namesIceServers ? null : iceAccess(settings, id, now).iceServers;
  return { url, token: await token.toJwt(), iceServers };
}
