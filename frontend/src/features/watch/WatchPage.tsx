import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { useMayPoll } from '../../api/activity';
import { api, unwrap } from '../../api/client';
import { usePages } from '../../api/pages';
import { Page, PageHeading } from '../../ui/Page';
import { PagedList } from '../../ui/PagedList';
import { useTitle } from '../../ui/useTitle';
import { LiveGame } from './LiveGame';
import styles from './WatchPage.module.css';

const PAGE_SIZE = 12;

// Polls, because subscribing to each game would count this page as one of its watchers.
const REFRESH_MS = 3000;

/** The order can change between one page and the next, which would show a game twice. */
function oncePerGame<Item extends { game: { id: string } }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.game.id, item])).values()];
}

export function WatchPage() {
  useTitle(t`Live games`);
  const mayPoll = useMayPoll();
  const live = usePages(
    ['live-games'],
    (cursor) => unwrap(api.GET('/live-games', { params: { query: { limit: PAGE_SIZE, cursor } } })),
    { refetchInterval: mayPoll && REFRESH_MS },
  );

  return (
    <Page width="wide">
      <PageHeading title={t`Live games`}>
        <Trans>Watchers see only the tiles that have been revealed, so you can guess along.</Trans>
      </PageHeading>
      <PagedList
        pages={live}
        empty={
          <Trans>
            Nobody is playing right now. <Link to="/">Start a game</Link>, or stay: they appear here
            as they begin.
          </Trans>
        }
      >
        {(items) => (
          <ul className={styles.games}>
            {oncePerGame(items).map(({ game, watchers }) => (
              <LiveGame key={game.id} game={game} watchers={watchers} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}
