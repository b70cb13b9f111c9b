import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMyActivity } from '../../api/activity';
import { gamePath } from '../../api/games';
import { ButtonLink } from '../../ui/Button';
import { PlayerName } from '../../ui/PlayerName';
import { byUrgency } from '../clocks/byUrgency';
import { TimeLeft } from '../clocks/TimeLeft';
import styles from './Banner.module.css';

/** The user's most urgent game here. It comes from their own feed, since a tournament's can lag. */
export function YourGame({ tournamentId }: { tournamentId: string }) {
  const games = useMyActivity()?.games ?? [];
  const [game] = games.filter((one) => one.tournamentId === tournamentId).sort(byUrgency);
  if (!game) return null;
  const opponent = game.opponent && <PlayerName user={game.opponent} />;
  return (
    <div className={styles.line}>
      <p>
        {game.waitingForYou ? (
          <Trans>Your turn against {opponent}</Trans>
        ) : (
          <Trans>Your game against {opponent}</Trans>
        )}
        {game.daysPerMove && game.deadlineAt && ' · '}
        <TimeLeft game={game} />
      </p>
      <ButtonLink variant="primary" to={gamePath(game.id)}>
        {t`Go to the game`}
      </ButtonLink>
    </div>
  );
}
