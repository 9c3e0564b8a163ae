import { Alert } from './Fields.tsx';

/** For the owner, who alone can still see it. */
export function TakenDown({ reason }: { reason: string | null | undefined }) {
  if (typeof reason !== 'string') return null;
  return <Alert>An admin has taken this down, so only you can see it. {reason}</Alert>;
}
