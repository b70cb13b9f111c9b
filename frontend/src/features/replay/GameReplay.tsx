import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { api, unwrap } from '../../api/client';
import { gamePath, isYourTurn, type StartedGame } from '../../api/games';
import type { Round } from '../../api/types';
import { DownloadButton } from '../../ui/DownloadButton';
import { Icon } from '../../ui/Icon';
import { Headline } from '../game/panels/Headline';
import { RoundLinks } from '../game/panels/RoundLinks';
import { SealNote } from '../game/seals/SealNote';
import { ShareButton } from '../shares/ShareButton';
import { AnalysisButton } from './AnalysisButton';
import { ReplayTable } from './ReplayTable';
import { RetryOffer } from './RetryOffer';
import { useReplay } from './useReplay';

interface Props {
  game: StartedGame;
  turns: Round[];
  latest: Round;
}

/** A round's replay as part of its game. */
export function GameReplay({ game, turns, latest }: Props) {
  const { roundNumber } = latest;
  const path = { id: game.id, n: roundNumber };
  const replay = useReplay({
    table: game,
    turns,
    latest,
    analysisSource: {
      key: [game.id, roundNumber],
      load: () => unwrap(api.GET('/games/{id}/rounds/{n}/analysis', { params: { path } })),
    },
  });

  return (
    <ReplayTable
      replay={replay}
      headline={
        <Headline
          title={t`Replay of round ${roundNumber}`}
          detail={
            <Link to={gamePath(game.id)}>
              {isYourTurn(game) ? t`Back to the game: it is your turn` : t`Back to the game`}
            </Link>
          }
        >
          <AnalysisButton replay={replay} />
          {game.you && (
            <ShareButton
              gameId={game.id}
              unlisted={game.unlisted}
              round={latest}
              turn={replay.playback.turn}
            />
          )}
        </Headline>
      }
      retry={replay.completed && <RetryOffer gameId={game.id} replay={replay} />}
      otherRounds={<RoundLinks game={game} current={roundNumber} search={replay.wayOfLooking} />}
      footer={
        <>
          <SealNote gameId={game.id} round={latest} party={replay.party} />
          <DownloadButton variant="quiet" size="small" route={`/games/${game.id}/export`}>
            <Icon name="download" />
            <Trans>Download the game as JSON</Trans>
          </DownloadButton>
        </>
      }
    />
  );
}
