export interface Invitation {
  readonly link: string;
  /** It leads to this computer, whichever that is, so no friend can use it. */
  readonly isLocal: boolean;
}

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** With no public address set, the one by which this browser came is the best there is. */
export function invitationTo(code: string, publicUrl: string, ownOrigin: string): Invitation {
  const isLocal = (origin: string): boolean => LOOPBACK.test(new URL(origin).hostname);
  const origin = isLocal(publicUrl) ? ownOrigin : publicUrl;
  return { link: `${origin}/j/${code}`, isLocal: isLocal(origin) };
}
