import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { gamePath, tournamentPath, type StartedGame } from '../../../api/games';
import { otherSeat } from '../../../api/seats';
import { Button, ButtonLink } from '../../../ui/Button';
import { joinSentences } from '../../../ui/words';
import { levelAfter } from '../../computer/levels';
import { PlayComputerButton } from '../../computer/PlayComputerButton';
import type { Commands } from '../play/useCommands';
import { RetryButton } from '../retry/RetryButton';
import { partyOf } from '../words/party';
import {
  describeRatingChange,
  describeRoundResult,
  endingReason,
  endingTitle,
} from '../words/results';
import { AnalysisLink } from './AnalysisLink';
import { Headline } from './Headline';
import { NextGameLink } from './NextGameLink';
import { useNextGame } from './useNextGame';

interface Props {
  game: StartedGame;
  commands: Commands;
}

function Rematch({ game, commands }: Props) {
  const { you, rematchGameId, rematchRequests } = game;
  if (rematchGameId) {
    return (
      <ButtonLink variant="primary" to={gamePath(rematchGameId)}>
        <Trans>Go to the rematch</Trans>
      </ButtonLink>
    );
  }
  if (!you || game[otherSeat(you)].deleted) return null;
  if (!(rematchRequests[you] || game.can.includes('rematch'))) return null;
  const invitation = rematchRequests[otherSeat(you)] ? t`Accept the rematch` : t`Rematch`;
  return (
    <Button
      variant="primary"
      busy={commands.busy || rematchRequests[you]}
      onClick={() => commands.run('rematch')}
    >
      {rematchRequests[you] ? t`Rematch offered` : invitation}
    </Button>
  );
}

/** Takes the place of the way to another game while an offer stands, to keep to one row. */
function CallOffRematch({ game: { you, rematchRequests }, commands }: Props) {
  return (
    <Button busy={commands.busy} onClick={() => commands.run('callOffRematch')}>
      {you && rematchRequests[you] ? t`Withdraw` : t`Decline`}
    </Button>
  );
}

function AnotherGame({ game }: Pick<Props, 'game'>) {
  const { you, winner, computerLevel, gameSettings } = game;
  const next = useNextGame(game);
  if (next) return <NextGameLink game={next} variant="secondary" />;
  if (!you)
    return (
      <ButtonLink to="/watch">
        <Trans>More games</Trans>
      </ButtonLink>
    );
  const harder = winner === you && computerLevel && levelAfter(computerLevel);
  if (!harder)
    return (
      <ButtonLink to="/">
        <Trans>New game</Trans>
      </ButtonLink>
    );
  return (
    <PlayComputerButton level={harder} gameSettings={gameSettings}>
      {harder === 'hard'
        ? t({ message: 'Try hard', comment: 'Play the computer at its hard level.' })
        : t`Try medium`}
    </PlayComputerButton>
  );
}

function BackToTournament({ game, tournamentId }: Pick<Props, 'game'> & { tournamentId: string }) {
  const next = useNextGame(game);
  return (
    <>
      <ButtonLink variant="primary" to={tournamentPath(tournamentId)}>
        <Trans>Back to the tournament</Trans>
      </ButtonLink>
      {next && <NextGameLink game={next} variant="secondary" />}
    </>
  );
}

function WaysOn({ game, commands }: Props) {
  const { player1, player2 } = game.rematchRequests;
  const offerStands = game.you !== null && !game.rematchGameId && (player1 || player2);
  if (game.tournamentId && !offerStands)
    return <BackToTournament game={game} tournamentId={game.tournamentId} />;
  return (
    <>
      {game.retryOf && game.you ? (
        <RetryButton variant="primary" from={game.retryOf} level={game.computerLevel}>
          <Trans>Try again</Trans>
        </RetryButton>
      ) : (
        <Rematch game={game} commands={commands} />
      )}
      {offerStands ? (
        <CallOffRematch game={game} commands={commands} />
      ) : (
        <AnotherGame game={game} />
      )}
    </>
  );
}

export function GameOver({ game, commands }: Props) {
  const party = partyOf(game);
  const { scoring } = game.round;
  const decider = game.endReason === 'targetReached' && scoring;
  return (
    <Headline
      title={endingTitle(game, party)}
      detail={joinSentences([
        endingReason(game, party),
        decider && describeRoundResult(decider, party),
        describeRatingChange(game),
      ])}
      footer={<AnalysisLink game={game} />}
    >
      <WaysOn game={game} commands={commands} />
    </Headline>
  );
}
