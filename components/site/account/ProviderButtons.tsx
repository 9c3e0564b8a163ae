import type { Provider } from '#contracts/account-providers.ts';
import { ActionButton, type FormOutcome } from '../Form.tsx';
import styles from './Account.module.css';

interface ProviderButtonsProps {
  providers: readonly Provider[];
  signIn(provider: string): Promise<FormOutcome>;
}

export function ProviderButtons({ providers, signIn }: ProviderButtonsProps) {
  if (providers.length === 0) return null;
  return (
    <div className={styles.providers}>
      {providers.map(({ id, name }) => (
        <ActionButton key={id} action={signIn.bind(null, id)} quiet>
          Continue with {name}
        </ActionButton>
      ))}
    </div>
  );
}
