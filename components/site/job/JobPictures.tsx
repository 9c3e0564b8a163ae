import Image from 'next/image';
import { useState } from 'react';
import type { JobPicture, JobProgress } from '#contracts/job.ts';
import styles from './Job.module.css';

const CAPTIONS: Record<JobPicture, string> = {
  preview: 'Your room so far',
  path: 'Your walk, from above',
  evidence: 'Where it went wrong',
  cutouts: 'Cut out, with the front first',
  turnaround: 'Your fighter',
};

/** When `url` changes, the old picture stays until the new one has arrived. */
function Picture({ url, caption }: { url: string; caption: string }) {
  const [loaded, setLoaded] = useState(url);
  return (
    <figure className={styles.picture}>
      {[...new Set([loaded, url])].map((source) => (
        <Image
          key={source}
          src={source}
          alt={source === loaded ? caption : ''}
          fill
          loading="eager"
          onLoad={() => setLoaded(source)}
        />
      ))}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** Those of `wanted` that the job has. */
export function JobPictures({ job, wanted }: { job: JobProgress; wanted: JobPicture[] }) {
  return wanted.map((name) => {
    const url = job.pictures[name];
    return url && <Picture key={name} url={url} caption={CAPTIONS[name]} />;
  });
}
