import type { ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './Page.module.css';

interface Props {
  width: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

/** A centred column of a screen's parts. */
export function Page({ width, children }: Props) {
  return <div className={classNames(styles.page, styles[width])}>{children}</div>;
}

interface HeadingProps {
  title: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function PageHeading({ title, action, children }: HeadingProps) {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      {action}
      {children && <p>{children}</p>}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
