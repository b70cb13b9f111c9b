import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { usePages } from '../../api/pages';
import { useSession } from '../../api/session';
import type { Share } from '../../api/types';
import { Icon } from '../../ui/Icon';
import { PagedList } from '../../ui/PagedList';
import { RelativeTime } from '../../ui/RelativeTime';
import { Row, Rows } from '../../ui/Rows';
import { RevokeButton } from './RevokeButton';
import { SHARE_LISTS, sharePath } from './shareApi';
import { titleOf } from './words';

interface Props {
  username: string;
  /** A button for each of someone else's shares. */
  action?: (share: Share) => ReactNode;
}

function ShareRow({
  share,
  yours,
  action,
}: Pick<Props, 'action'> & { share: Share; yours: boolean }) {
  const { roundNumber } = share;
  const notes = share.notes.length;
  return (
    <Row
      to={sharePath(share.code)}
      picture={<Icon name="link" />}
      title={<bdi>{titleOf(share)}</bdi>}
      facts={[
        yours && (share.visibility === 'public' ? t`Public` : t`Link only`),
        t`Round ${roundNumber}`,
        notes > 0 && plural(notes, { one: '# note', other: '# notes' }),
        <RelativeTime key="shared" time={share.createdAt} />,
      ]}
    >
      {yours ? <RevokeButton share={share} /> : action?.(share)}
    </Row>
  );
}

/** A user's public shares. One's own list has the private ones too, and can revoke any. */
export function ShareList({ username, action }: Props) {
  const yours = useSession().user?.username.toLowerCase() === username.toLowerCase();
  const shares = usePages([SHARE_LISTS, username], (cursor) =>
    unwrap(api.GET('/shares', { params: { query: { user: username, cursor } } })),
  );
  return (
    <PagedList
      pages={shares}
      empty={
        yours
          ? t`Open the replay of a round that you played and choose Share, and the link is kept here.`
          : t`No replays shared in public yet.`
      }
    >
      {(items) => (
        <Rows>
          {items.map((share) => (
            <ShareRow key={share.code} share={share} yours={yours} action={action} />
          ))}
        </Rows>
      )}
    </PagedList>
  );
}
