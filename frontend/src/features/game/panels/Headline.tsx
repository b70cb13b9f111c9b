import type { ReactNode } from 'react';
import { Card } from '../../../ui/Card';
import styles from './Headline.module.css';

interface Props {
  title: ReactNode;
  detail: ReactNode;
  /** The buttons for what comes next. */
  children?: ReactNode;
  footer?: ReactNode;
}

/** Where the game stands. On a phone it comes straight after the board. */
export function Headline({ title, detail, children, footer }: Props) {
  return (
    <Card className={styles.headline}>
      <div className={styles.words}>
        <h1>{title}</h1>
        <p>{detail}</p>
      </div>
      <div className={styles.buttons} data-next-steps>
        {children}
      </div>
      {footer}
    </Card>
  );
}
