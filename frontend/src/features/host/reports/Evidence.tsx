import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import { gamePath } from '../../../api/games';
import { Quote } from '../../../ui/Quote';
import { sharePath } from '../../shares/shareApi';
import styles from '../Host.module.css';
import type { Report } from './reportApi';

function Quotes({ caption, texts }: { caption: string; texts: string[] }) {
  if (texts.length === 0) return null;
  return (
    <figure className={styles.quotes}>
      <figcaption className="side-note">{caption}</figcaption>
      {texts.map((text, index) => (
        <Quote key={index} text={text} />
      ))}
    </figure>
  );
}

/** The reason given, and the copies that were taken when the report was made. */
export function Evidence({ report }: { report: Report }) {
  const { reason, displayName, messages, shared, gameId, shareCode } = report;
  return (
    <>
      <Quotes caption={t`The complaint`} texts={[reason]} />
      <Quotes
        caption={t`Their display name at the time`}
        texts={displayName ? [displayName] : []}
      />
      <Quotes caption={t`What they said in the chat`} texts={messages} />
      <Quotes caption={t`What they wrote in a shared replay`} texts={shared} />
      {gameId && (
        <p>
          <Link to={gamePath(gameId)}>{t`See the game`}</Link>
        </p>
      )}
      {shareCode && (
        <p>
          <Link to={sharePath(shareCode)}>{t`See the shared replay`}</Link>
        </p>
      )}
    </>
  );
}
