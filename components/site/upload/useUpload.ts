import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { type Sending, sendFile } from './send.ts';

export interface UploadState {
  isSending: boolean;
  fraction: number;
  error?: string;
}

const IDLE: UploadState = { isSending: false, fraction: 0 };

/** Sends an upload, and goes to its job's page when it has arrived. */
export function useUpload() {
  const router = useRouter();
  const [state, setState] = useState(IDLE);
  const sending = useRef<AbortController>(null);

  useEffect(() => () => sending.current?.abort(), []);
  useEffect(() => {
    if (!state.isSending) return;
    const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [state.isSending]);

  async function send(file: File, metadata: Sending['metadata']) {
    sending.current = new AbortController();
    const { signal } = sending.current;
    setState(({ fraction }) => ({ isSending: true, fraction }));
    try {
      const onProgress = (fraction: number) => setState((now) => ({ ...now, fraction }));
      const id = await sendFile({ file, metadata, signal, onProgress });
      router.push(`/jobs/${id}`);
    } catch (failure) {
      const error = signal.aborted ? undefined : (failure as Error).message;
      setState(({ fraction }) => ({ isSending: false, fraction, error }));
    }
  }

  return {
    ...state,
    send,
    pause: () => sending.current?.abort(),
    reset: (error?: string) => setState({ ...IDLE, error }),
  };
}
