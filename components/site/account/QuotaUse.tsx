import type { Quota } from '#contracts/account.ts';
import { describeBytes } from '#contracts/bytes.ts';
import { Meter } from '../Meter.tsx';
import styles from './Account.module.css';

const MEASURES = [
  { key: 'bytes', label: 'Storage', show: describeBytes },
  { key: 'uploadsPerDay', label: 'Uploads in the last day', show: String },
  { key: 'unfinishedJobs', label: 'Being made now', show: String },
] as const;

export function QuotaUse({ allowed, used }: { allowed: Quota; used: Quota }) {
  return MEASURES.map(({ key, label, show }) => (
    <div key={key} className={styles.use}>
      <span className={styles.aside}>{label}</span>
      <span>
        {show(used[key])} of {show(allowed[key])}
      </span>
      <Meter label={label} fraction={allowed[key] > 0 ? used[key] / allowed[key] : 1} thin />
    </div>
  ));
}
