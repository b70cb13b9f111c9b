import { Children, type ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './Rows.module.css';

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  /** Where the row leads, if anywhere. The whole of it is the link, apart from the buttons in it. */
  to?: string;
  picture?: ReactNode;
  title: ReactNode;
  /** Short facts for the second line, each kept whole when it wraps. */
  facts: ReactNode[];
  /** A line of its own under the facts. */
  note?: ReactNode;
  children?: ReactNode;
}

export function Row({ to, picture, title, facts, note, children }: RowProps) {
  const text = (
    <>
      <span className={styles.title}>{title}</span>{' '}
      <span className={styles.facts}>
        {Children.map(facts, (fact) => fact && <span>{fact}</span>)}
      </span>
      {note}
    </>
  );
  return (
    <li className={styles.row} data-leads={to !== undefined}>
      {picture && <span className={styles.picture}>{picture}</span>}
      {to === undefined ? (
        <div className={styles.text}>{text}</div>
      ) : (
        <Link to={to} className={styles.text}>
          {text}
        </Link>
      )}
      {children}
    </li>
  );
}

/** A row's buttons and links, which lie over the row's own link. */
export function RowActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

export function NoRows({ children }: { children: ReactNode }) {
  return <p className={styles.empty}>{children}</p>;
}
