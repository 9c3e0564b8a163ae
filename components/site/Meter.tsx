import styles from './Meter.module.css';

export function Meter({
  label,
  fraction,
  thin,
}: {
  label: string;
  fraction: number;
  thin?: boolean;
}) {
  return (
    <progress className={thin ? styles.thin : styles.meter} aria-label={label} value={fraction} />
  );
}
