import { useEffect, useId, useRef, type ReactNode } from 'react';
import styles from './Dialog.module.css';

interface Props {
  title: ReactNode;
  /** What a screen reader says after the title. */
  description?: ReactNode;
  /** For content that is shown only once, such as a token. A press outside does not close it. */
  shownOnce?: boolean;
  children: ReactNode;
  onClose: () => void;
}

/** A modal, open for as long as it is rendered. The focus starts on its first control. */
export function Dialog({ title, description, shownOnce, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const typedIn = useRef(false);
  const id = useId();

  useEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-text` : undefined}
      onCancel={onClose}
      onInput={() => (typedIn.current = true)}
      // Selecting text can end on the backdrop.
      onPointerDown={(event) => (pressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) => {
        if (shownOnce) return;
        // A stray click must not put away what is half written.
        if (pressedOutside.current && event.target === event.currentTarget && !typedIn.current)
          onClose();
      }}
    >
      <div className={styles.body}>
        <h2 id={`${id}-title`}>{title}</h2>
        {description && (
          <div id={`${id}-text`} className={styles.text}>
            {description}
          </div>
        )}
        {children}
      </div>
    </dialog>
  );
}

/** A dialog's answers, side by side. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}
