import { useEffect, useState } from 'react';

/** `url`, or `standIn` once that has failed to load. */
export function usePicture(url: string, standIn: string): string {
  const [failed, setFailed] = useState('');
  useEffect(() => {
    if (url === standIn) return;
    const image = new Image();
    image.onerror = () => setFailed(url);
    image.src = url;
  }, [url, standIn]);
  return failed === url ? standIn : url;
}
