import { useInfiniteQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { formatSettings } from '../../api/format';
import { otherColor, otherSeat } from '../../api/seats';
import { useMyActivity } from '../../api/session';
import type { Game } from '../../api/types';
import { Button } from '../../ui/Button';
import { ColorStone } from '../../ui/ColorStone';
import { InlineError } from '../../ui/InlineError';
import { Loading } from '../../ui/Loading';
import { PlayerName } from '../../ui/PlayerName';
import { RelativeTime } from '../../ui/RelativeTime';
import { NoRows, Row, Rows } from '../../ui/Rows';
import { useChange } from '../../ui/useChange';
import { gamePath } from '../../ui/useGoToGame';
import { outcomeOf } from './outcome';
import { Standing } from './Standing';

const PAGE_SIZE = 20;
const TONES = { Won: 'good', Lost: 'bad', Draw: 'plain', 'No result': 'plain' } as const;

function FinishedGame({ game }: { game: Game }) {
  const you = game.you ?? 'player1';
  const opponent = game[otherSeat(you)];
  const { result, cause } = outcomeOf(game);
  return (
    <Row
      to={gamePath(game.id)}
      picture={
        <ColorStone color={you === 'player1' ? game.player1Color : otherColor(game.player1Color)} />
      }
      title={opponent ? <PlayerName user={opponent} /> : 'Your invite'}
      facts={[
        cause,
        formatSettings(game),
        <RelativeTime key="ended" time={game.completedAt ?? game.createdAt} />,
      ]}
    >
      <Standing
        you={you}
        roundWins={opponent && game.roundWins}
        label={result}
        tone={TONES[result]}
      />
    </Row>
  );
}

export function FinishedGames() {
  const history = useInfiniteQuery({
    queryKey: ['history'],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor }) =>
      unwrap(
        api.GET('/games', {
          params: { query: { status: 'completed,abandoned', limit: PAGE_SIZE, cursor } },
        }),
      ),
    getNextPageParam: (page) => page.nextCursor,
  });

  // A game that leaves the live list has just joined this one.
  useChange(useMyActivity()?.games, (now, before) => {
    if (before.some(({ id }) => !now.some((game) => game.id === id))) void history.refetch();
  });

  if (history.isPending) return <Loading />;
  const games = history.data?.pages.flatMap((page) => page.items);
  return (
    <>
      {games?.length === 0 && (
        <NoRows>Finished games are kept here, with a replay of every round.</NoRows>
      )}
      {games && games.length > 0 && (
        <Rows>
          {games.map((game) => (
            <FinishedGame key={game.id} game={game} />
          ))}
        </Rows>
      )}
      <InlineError error={history.error} />
      {history.hasNextPage && (
        <Button busy={history.isFetchingNextPage} onClick={() => void history.fetchNextPage()}>
          Show older games
        </Button>
      )}
      {history.isError && !history.hasNextPage && (
        <Button onClick={() => void history.refetch()}>Try again</Button>
      )}
    </>
  );
}
