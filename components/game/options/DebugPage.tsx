import type { ReactNode } from 'react';
import { DEBUG_LAYERS, type DebugLayer } from '#contracts/preferences.ts';
import { useGame, useGameState } from '../game-context.ts';
import { MenuButton, Options } from '../Menu.tsx';
import styles from './Options.module.css';
import { OptionsFrame, SWITCH } from './OptionsFrame.tsx';

const NAMES: Readonly<Record<DebugLayer, string>> = {
  hitRanges: 'Hit ranges',
  fightLine: 'Fight line',
  stage: 'Stage',
  boundingVolumes: 'Bounding volumes',
  octree: 'Octree',
  occluders: 'Occluders',
  cameraPath: 'Camera path',
  cullingCounts: 'Culling counts',
  userTiming: 'Profiler marks',
};

export function DebugPage({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { store } = useGame().game;
  const { debugLayers } = useGameState();
  const turn = (layer: DebugLayer, isOn: boolean): void =>
    store.update({
      debugLayers: DEBUG_LAYERS.filter((it) => (it === layer ? isOn : debugLayers.includes(it))),
    });
  return (
    <OptionsFrame title="Debug layers" kicker="Until you leave the page" onClose={onClose}>
      {DEBUG_LAYERS.map((layer) => (
        <Options
          key={layer}
          label={NAMES[layer]}
          options={SWITCH}
          value={debugLayers.includes(layer)}
          onChange={(isOn) => turn(layer, isOn)}
        />
      ))}
      <div className={styles.buttons}>
        <MenuButton onPress={onClose}>Done</MenuButton>
      </div>
    </OptionsFrame>
  );
}
