import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { isOver, type StartedGame } from '../../../api/games';
import { Button, ButtonLink } from '../../../ui/Button';
import { useTerms } from '../../variants/useTerms';
import { DraftButtons } from '../play/DraftButtons';
import { EndRoundButton } from '../play/EndRoundButton';
import type { Commands } from '../play/useCommands';
import type { Play } from '../play/usePlay';
import type { ScoringShow } from '../scoring/useScoringShow';
import { BetweenRounds } from './BetweenRounds';
import { GameOver } from './GameOver';
import { Headline } from './Headline';
import { NextGameLink } from './NextGameLink';
import { useNextGame } from './useNextGame';

interface Props {
  game: StartedGame;
  play: Play;
  show: ScoringShow;
  commands: Commands;
}

/** The headline and main buttons for whichever phase the game is in. */
export function NextSteps({ game, play, show, commands }: Props) {
  const { roundNumber } = game.round;
  const move = game.retryOf?.turnNumber;
  const title = move ? t`Again from move ${move}` : t`Round ${roundNumber}`;
  const termsOf = useTerms();
  const terms = termsOf(game).join(' · ');
  const next = useNextGame(game);

  function buttons() {
    if (!game.you)
      return (
        <ButtonLink to="/learn">
          <Trans>Learn to play</Trans>
        </ButtonLink>
      );
    if (play.draft) return <DraftButtons play={play} action={play.draft} />;
    return next ? <NextGameLink game={next} /> : <EndRoundButton play={play} />;
  }

  if (!show.finished) {
    return (
      <Headline title={title} detail={terms}>
        <Button onClick={show.skip}>
          <Trans>Skip to the result</Trans>
        </Button>
      </Headline>
    );
  }
  if (isOver(game)) return <GameOver game={game} commands={commands} />;
  if (game.status === 'betweenRounds') return <BetweenRounds game={game} commands={commands} />;
  return (
    <Headline title={title} detail={terms}>
      {buttons()}
    </Headline>
  );
}
