import { useId, type ReactNode } from 'react';
import { Card } from './Card';
import { classNames } from './classNames';
import styles from './Panel.module.css';

interface Props {
  title: string;
  /** Shown at the far end of the title's row. */
  aside?: ReactNode;
  className?: string | undefined;
  children: ReactNode;
}

export function Panel({ title, aside, className, children }: Props) {
  const titleId = useId();
  return (
    <Card className={classNames(styles.panel, className)} aria-labelledby={titleId}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        {aside}
      </div>
      {children}
    </Card>
  );
}
