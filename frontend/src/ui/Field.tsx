import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './Field.module.css';

interface Labels {
  label: string;
  hint?: string;
  error?: string;
}

interface FrameProps extends Labels {
  children: (wiring: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string | undefined;
  }) => ReactNode;
}

/** An error replaces the hint, and brings the focus to the form's first fault. */
function Frame({ label, hint, error, children }: FrameProps) {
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
        {children({
          id,
          'aria-invalid': error !== undefined,
          'aria-describedby': note && `${id}-note`,
        })}
      </div>
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint} role={error && 'alert'}>
          {note}
        </p>
      )}
    </div>
  );
}

interface FieldProps extends Labels, ComponentProps<'input'> {
  /** A button that sits beside the input. */
  action?: ReactNode;
}

/** A labelled input. */
export function Field({ label, hint, error, action, ...input }: FieldProps) {
  return (
    <Frame label={label} hint={hint} error={error}>
      {(wiring) => (
        <>
          <input
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            {...wiring}
            {...input}
          />
          {action}
        </>
      )}
    </Frame>
  );
}

/** A labelled box for a few sentences. */
export function TextArea({ label, hint, error, ...box }: Labels & ComponentProps<'textarea'>) {
  return (
    <Frame label={label} hint={hint} error={error}>
      {(wiring) => <textarea dir="auto" rows={3} {...wiring} {...box} />}
    </Frame>
  );
}
