import type { ReactNode } from 'react';
import { SHADOW_LEVELS } from '#contracts/preferences.ts';
import { MenuButton } from '../Menu.tsx';
import styles from './Options.module.css';
import { OptionsFrame, Setting, SWITCH } from './OptionsFrame.tsx';

const SHADOWS = SHADOW_LEVELS.map((level) => [level, level] as const);
const SCALES = [0.5, 0.67, 0.85, 1].map((scale) => [scale, `${Math.round(100 * scale)}%`] as const);
const CAPS = [20, 30, 60, null].map((cap) => [cap, String(cap ?? 'None')] as const);
const DISTANCES = [6, 12, 30, 200].map((metres) => [metres, `${metres} m`] as const);
const BUDGETS = [
  [100_000, '100 k'],
  [250_000, '250 k'],
  [600_000, '600 k'],
  [1_500_000, '1.5 M'],
] as const;
const MOTIONS = [[null, 'As the computer'], ...SWITCH] as const;

export function PicturePage({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <OptionsFrame
      title="Picture"
      kicker="The fight runs at one speed, whatever these are"
      onClose={onClose}
    >
      <Setting name="shadows" label="Shadows" options={SHADOWS} />
      <Setting name="resolutionScale" label="Resolution" options={SCALES} />
      <Setting name="splatBudget" label="Splat budget" options={BUDGETS} />
      <Setting name="cullingDistance" label="Culling distance" options={DISTANCES} />
      <Setting name="syncToDisplay" label="Sync to display" options={SWITCH} />
      <Setting name="frameCap" label="Frame cap" options={CAPS} />
      <Setting name="reducedMotion" label="Reduced motion" options={MOTIONS} />
      <Setting name="shake" label="Camera shake" options={SWITCH} />
      <Setting name="cutscenes" label="Cutscenes" options={SWITCH} />
      <Setting name="damageNumbers" label="Damage numbers" options={SWITCH} />
      <div className={styles.buttons}>
        <MenuButton onPress={onClose}>Done</MenuButton>
      </div>
    </OptionsFrame>
  );
}
