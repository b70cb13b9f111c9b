import { i18n } from '@lingui/core';
import type { ReactNode } from 'react';
import styles from './Totals.module.css';

/** A row of large numbers, each a `Total`. */
export function Totals({ children }: { children: ReactNode }) {
  return <dl className={styles.totals}>{children}</dl>;
}

interface Props {
  name: string;
  value: string | number;
  note?: string;
}

export function Total({ name, value, note }: Props) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value.toLocaleString(i18n.locale)}</strong> {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
