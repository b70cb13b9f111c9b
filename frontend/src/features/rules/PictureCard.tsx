import type { ReactNode } from 'react';
import { Card } from '../../ui/Card';
import styles from './RulesPage.module.css';

interface Props {
  name: string;
  picture: ReactNode;
  caption: string;
  children: ReactNode;
}

/** A rule or a piece of advice, with a picture of it. */
export function PictureCard({ name, picture, caption, children }: Props) {
  return (
    <Card className={styles.action}>
      <h3>{name}</h3>
      <p>{children}</p>
      <figure>
        {picture}
        <figcaption>{caption}</figcaption>
      </figure>
    </Card>
  );
}
