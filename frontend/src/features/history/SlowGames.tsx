import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, unwrap } from '../../api/client';
import { gamePath } from '../../api/games';
import { everyPage } from '../../api/pages';
import type { Game, GameSummary } from '../../api/types';
import { LoadError } from '../../ui/LoadError';
import { PlayerName } from '../../ui/PlayerName';
import { Board } from '../board/Board';
import { StoneIcon } from '../board/drawing/icons';
import { sceneOf } from '../board/state/scene';
import { byUrgency } from '../clocks/byUrgency';
import { TimeLeft } from '../clocks/TimeLeft';
import { useTerms } from '../variants/useTerms';
import styles from './SlowGames.module.css';
import { Standing } from './Standing';
import { turnLabel } from './turnLabel';

/** Every move sets a new deadline, so the boards are read again just when one has changed. */
function useWholeGames(games: GameSummary[]) {
  return useQuery({
    queryKey: ['boards', games.map(({ id, deadlineAt }) => [id, deadlineAt])],
    queryFn: () =>
      everyPage((page) =>
        unwrap(
          api.GET('/games', { params: { query: { ...page, status: 'active,betweenRounds' } } }),
        ),
      ),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

function SlowGame({ game, whole }: { game: GameSummary; whole: Game | undefined }) {
  const termsOf = useTerms();
  return (
    <li>
      <Link to={gamePath(game.id)} className={styles.game} data-waiting={game.waitingForYou}>
        <div className={styles.board}>
          {whole?.round && <Board scene={sceneOf(whole.round, whole.player1Color)} />}
        </div>
        <p className={styles.opponent}>
          <StoneIcon color={game.color} large />
          <span>{game.opponent && <PlayerName user={game.opponent} />}</span>
        </p>
        <p className={styles.facts}>
          {termsOf(game).map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
        </p>
        <div className={styles.state}>
          <Standing
            seat={game.you}
            roundWins={game.roundWins}
            label={turnLabel(game)}
            tone={game.waitingForYou ? 'urgent' : 'plain'}
            inLine
          />{' '}
          <TimeLeft game={game} />
        </div>
      </Link>
    </li>
  );
}

/** Each slow game as a small board, the most urgent first. */
export function SlowGames({ games }: { games: GameSummary[] }) {
  const { data, error, refetch } = useWholeGames(games);
  return (
    <>
      <ul className={styles.games}>
        {games.toSorted(byUrgency).map((game) => (
          <SlowGame key={game.id} game={game} whole={data?.find(({ id }) => id === game.id)} />
        ))}
      </ul>
      <LoadError error={error} onRetry={refetch} />
    </>
  );
}
