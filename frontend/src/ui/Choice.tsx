import { useId, type ReactNode } from 'react';
import styles from './Choice.module.css';

interface Option<Value> {
  value: Value;
  label: string;
  /** The label's language, if it is not the page's. */
  lang?: string;
  picture?: ReactNode;
  /** A line under the label, for options that are chosen by comparing them. */
  detail?: string;
  /** The hint should say why. */
  disabled?: boolean;
}

interface Props<Value> {
  legend: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
  /** For labels so short that more fit in a row. */
  narrow?: boolean;
  /** Fields that the chosen option asks for. */
  children?: ReactNode;
}

/** One of a few options, as a row of tiles over real radio buttons. */
export function Choice<Value extends string>(props: Props<Value>) {
  const { legend, options, value, onChange, hint, narrow, children } = props;
  const name = useId();
  return (
    <fieldset className={styles.choice} aria-describedby={hint && `${name}-hint`}>
      <legend>{legend}</legend>
      <div className={styles.options} data-narrow={narrow}>
        {options.map((option) => (
          <label key={option.value} className={styles.option} lang={option.lang}>
            <input
              type="radio"
              name={name}
              disabled={option.disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            {option.label}
            {option.detail && <small> {option.detail}</small>}
          </label>
        ))}
      </div>
      {children}
      {hint && (
        <p id={`${name}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}
