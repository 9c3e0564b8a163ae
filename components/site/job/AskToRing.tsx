import { useEffect, useState } from 'react';
import { Button } from '../Button.tsx';

/** Offers the browser's own notifications, where it has them and has not been asked. */
export function AskToRing() {
  const [canAsk, setCanAsk] = useState(false);
  useEffect(() => setCanAsk(globalThis.Notification?.permission === 'default'), []);
  const ask = () => Notification.requestPermission().then(() => setCanAsk(false));
  return canAsk ? (
    <Button quiet onClick={ask}>
      Notify me
    </Button>
  ) : null;
}
