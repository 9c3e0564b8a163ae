import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { isUnfinished, type JobProgress } from '#contracts/job.ts';

const RECONNECT_MS = 2000;

/** Follows a job's event stream, through restarts of the server. */
export function useJobProgress(initial: JobProgress): { job: JobProgress; isLive: boolean } {
  const router = useRouter();
  const [job, setJob] = useState(initial);
  const [isLive, setLive] = useState(true);
  const isFollowing = isUnfinished(job.status);

  useEffect(() => {
    if (!isFollowing) return;
    let events: EventSource;
    let retry: ReturnType<typeof setTimeout>;
    function connect() {
      events = new EventSource(`/api/jobs/${job.id}/progress`);
      events.onmessage = ({ data }) => {
        const progress: JobProgress = JSON.parse(data);
        setJob(progress);
        setLive(true);
        if (!isUnfinished(progress.status)) router.refresh();
      };
      // The browser reconnects by itself only after a lost connection, not after a proxy's 502.
      events.onerror = () => {
        events.close();
        setLive(false);
        retry = setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    return () => {
      events.close();
      clearTimeout(retry);
    };
  }, [isFollowing, job.id, router]);

  return { job, isLive };
}
