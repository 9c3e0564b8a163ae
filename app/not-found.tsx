import { ButtonLink } from '#components/site/Button.tsx';
import { DeadEnd } from '#components/site/DeadEnd.tsx';

export default function NotFound() {
  return (
    <DeadEnd title="Whiff" text="There is nothing here, or it is private to somebody else.">
      <ButtonLink href="/arenas">See the arenas</ButtonLink>
      <ButtonLink href="/sign-in" quiet>
        Sign in
      </ButtonLink>
    </DeadEnd>
  );
}
