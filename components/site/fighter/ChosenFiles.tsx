import { useEffect, useState } from 'react';
import styles from './Fighter.module.css';

export function ChosenFiles(props: { files: readonly File[]; onRemove(file: File): void }) {
  return (
    <ul className={styles.chosen}>
      {props.files.map((file) => (
        <li key={`${file.name}/${file.size}`}>
          <Thumbnail file={file} />
          <span>{file.name}</span>
          <button
            type="button"
            aria-label={`Remove ${file.name}`}
            onClick={() => props.onRemove(file)}
          >
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Stays empty for what the browser cannot draw: a model, and in most of them a HEIC. */
function Thumbnail({ file }: { file: File }) {
  const [url, setUrl] = useState('');
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return <i style={{ backgroundImage: url && `url("${url}")` }} />;
}
