'use client';

import { Button, ButtonLink } from '#components/site/Button.tsx';
import { DeadEnd } from '#components/site/DeadEnd.tsx';

export default function Failure() {
  return (
    <DeadEnd title="Knocked down" text="The server could not answer. Nothing of yours is lost.">
      <Button onClick={() => location.reload()}>Try again</Button>
      <ButtonLink href="/" quiet>
        Front page
      </ButtonLink>
    </DeadEnd>
  );
}
