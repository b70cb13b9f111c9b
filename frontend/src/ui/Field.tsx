import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './Field.module.css';

interface Props extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  error?: string;
  /** A button that sits beside the input. */
  action?: ReactNode;
}

/** A labelled input. An error replaces the hint, and brings the focus to the form's first fault. */
export function Field({ label, hint, error, action, ...input }: Props) {
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const note = error ?? hint;

  useEffect(() => {
    if (!error) return;
    root.current?.closest('form')?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [error]);

  return (
    <div ref={root} className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.control}>
        <input
          id={id}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={note && `${id}-note`}
          {...input}
        />
        {action}
      </div>
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint} role={error && 'alert'}>
          {note}
        </p>
      )}
    </div>
  );
}
