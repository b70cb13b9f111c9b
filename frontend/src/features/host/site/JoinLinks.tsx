import { t } from '@lingui/core/macro';
import { api, unwrap } from '../../../api/client';
import { usePages } from '../../../api/pages';
import { HOST_LISTS } from '../../../api/reports';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import styles from '../Host.module.css';
import { JoinLinkCard } from './JoinLinkCard';
import { NewJoinLink } from './NewJoinLink';

const PAGE_SIZE = 20;

export function JoinLinks({ signUps }: { signUps: boolean }) {
  const links = usePages([HOST_LISTS, 'join-links'], (cursor) =>
    unwrap(api.GET('/host/join-links', { params: { query: { cursor, limit: PAGE_SIZE } } })),
  );
  return (
    <Section title={t`Join links`}>
      <p className="side-note">
        {signUps
          ? t`Anyone can register here, with a link or without. A link counts who came by it.`
          : t`Only someone with a join link can register here.`}
      </p>
      <NewJoinLink />
      <PagedList pages={links} empty={t`The links that you make will be listed here.`}>
        {(items) => (
          <ul className={styles.stack}>
            {items.map((link) => (
              <li key={link.id}>
                <JoinLinkCard link={link} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
