import { t } from '@lingui/core/macro';
import { Link } from 'react-router';
import { tournamentPath } from '../../../api/games';
import type { Game, Tournament } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import { Panel } from '../../../ui/Panel';
import { formatName } from '../../schedule/words';
import { useEntry, useTournament } from '../../tournaments/tournamentApi';
import styles from './TournamentPanel.module.css';

/** An arena pairs again at once, so the time to ask for a rest is during a game. */
function Pause({ tournament: { id, you } }: { tournament: Tournament }) {
  const entry = useEntry(id);
  const paused = you === 'withdrawn';
  return (
    <>
      <Button size="small" busy={entry.isPending} onClick={() => entry.mutate(paused)}>
        {paused ? t`Pair me again` : t`Pause after this game`}
      </Button>
      <InlineError error={entry.error} />
    </>
  );
}

function Known({ id, playing }: { id: string; playing: boolean }) {
  const tournament = useTournament(id).data;
  const mayPause =
    playing &&
    tournament?.format === 'arena' &&
    tournament.status === 'running' &&
    tournament.you !== 'removed';
  return (
    <Panel
      title={t`Tournament`}
      aside={tournament && <small>{formatName(tournament.format)}</small>}
    >
      <div className={styles.line}>
        <Link to={tournamentPath(id)}>
          {tournament ? <bdi translate="no">{tournament.name}</bdi> : t`Go to the tournament`}
        </Link>
        {mayPause && <Pause tournament={tournament} />}
      </div>
    </Panel>
  );
}

/** The tournament that a game is part of, beside the board. Nothing for any other game. */
export function TournamentPanel({ game: { tournamentId, you, endReason } }: { game: Game }) {
  return tournamentId && <Known id={tournamentId} playing={you !== null && endReason === null} />;
}
