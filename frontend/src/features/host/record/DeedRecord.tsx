import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { api, unwrap } from '../../../api/client';
import { usePages } from '../../../api/pages';
import { HOST_LISTS } from '../../../api/reports';
import type { User } from '../../../api/types';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import { PlayerName } from '../../../ui/PlayerName';
import { Quote } from '../../../ui/Quote';
import { RelativeTime } from '../../../ui/RelativeTime';
import { Row, Rows } from '../../../ui/Rows';
import { useTitle } from '../../../ui/useTitle';
import styles from '../Host.module.css';
import { DeedWords } from './DeedWords';

const PAGE_SIZE = 50;

function Doer({ user }: { user: User | null }) {
  if (!user) return t`From the command line`;
  const host = <PlayerName user={user} />;
  return <Trans>By {host}</Trans>;
}

export function DeedRecord() {
  const title = t`Who did what`;
  useTitle(title);
  const deeds = usePages([HOST_LISTS, 'record'], (cursor) =>
    unwrap(api.GET('/host/log', { params: { query: { cursor, limit: PAGE_SIZE } } })),
  );
  return (
    <Section title={title}>
      <PagedList pages={deeds} empty={t`Whatever a host does will be listed here.`}>
        {(items) => (
          <Rows>
            {items.map(({ number, host, action, user, detail, doneAt }) => (
              <Row
                key={number}
                title={<DeedWords action={action} user={user} detail={detail} />}
                facts={[<Doer key="by" user={host} />, <RelativeTime key="at" time={doneAt} />]}
                note={
                  detail &&
                  action !== 'closeReport' && (
                    <div className={styles.quotes}>
                      <Quote text={detail} />
                    </div>
                  )
                }
              />
            ))}
          </Rows>
        )}
      </PagedList>
    </Section>
  );
}
