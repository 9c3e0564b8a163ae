import { Banner } from './Banner.tsx';
import { ButtonLink, Buttons } from './Button.tsx';

export function Pitch() {
  return (
    <Banner
      picture="/front.jpg"
      beside
      title={
        <>
          Film a room.
          <br />
          <em>Fight in it.</em>
        </>
      }
      text="Walk through any room with your phone. Minutes later it is the stage of a 3D fighting game, here in your browser."
    >
      <Buttons>
        <ButtonLink href="/play" size="large">
          Fight now
        </ButtonLink>
        <ButtonLink href="/upload" size="large" quiet>
          Upload a room
        </ButtonLink>
      </Buttons>
    </Banner>
  );
}
