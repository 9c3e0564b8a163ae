'use client';

import { useEffect, useState } from 'react';

/** Only the browser knows the reader's time zone, so the server sends the date alone. */
export function LocalTime({ at }: { at: Date }) {
  const [text, setText] = useState(at.toISOString().slice(0, 10));
  useEffect(
    () => setText(at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })),
    [at],
  );
  return <time dateTime={at.toISOString()}>{text}</time>;
}
