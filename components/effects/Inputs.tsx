import styles from './Effects.module.css';

export type Range = readonly [least: number, most: number, step: number];

interface SliderProps {
  label: string;
  range: Range;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, range: [min, max, step], value, onChange }: SliderProps) {
  return (
    <div className={styles.row}>
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        {...{ min, max, step, value }}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <span>{value}</span>
    </div>
  );
}

interface SlidersProps {
  label: string;
  /** What each of its numbers is. */
  parts: readonly string[];
  range: Range;
  values: readonly number[];
  onChange(values: number[]): void;
}

export function Sliders({ label, parts, range, values, onChange }: SlidersProps) {
  return parts.map((part, index) => (
    <Slider
      key={part}
      label={`${label} ${part}`}
      range={range}
      value={values[index] ?? 0}
      onChange={(value) => onChange(values.with(index, value))}
    />
  ));
}

interface PickerProps {
  label: string;
  options: readonly string[];
  value: string;
  onChange(value: string): void;
}

export function Picker({ label, options, value, onChange }: PickerProps) {
  return (
    <label className={styles.row}>
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
