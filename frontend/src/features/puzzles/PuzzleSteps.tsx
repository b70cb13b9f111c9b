import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Puzzle } from '../../api/types';
import { Button, ButtonLink } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Headline } from '../game/panels/Headline';
import { EndRoundButton } from '../game/play/EndRoundButton';
import type { Play } from '../game/play/usePlay';
import type { Solving } from './useAttempt';
import { describeFailure, describeGoal, titleOf } from './words';

interface Props {
  puzzle: Puzzle;
  solving: Solving;
  play: Play;
}

/** The goal or the outcome, and the buttons for what comes next. */
export function PuzzleSteps({ puzzle, solving, play }: Props) {
  const { status, movesLeft, hint, restart } = solving;
  if (status === 'failed') {
    return (
      <Headline title={t`The win slipped away`} detail={describeFailure(solving)}>
        <Button key="again" variant="primary" onClick={restart}>
          <Trans>Try again</Trans>
        </Button>
      </Headline>
    );
  }
  if (status === 'solved') {
    const { next } = puzzle;
    return (
      <Headline
        title={t`Solved`}
        detail={
          next === null
            ? t`That was the last one for now. A new one comes tomorrow.`
            : t`That wins however the hidden tiles lie.`
        }
      >
        <ButtonLink variant="primary" to={next === null ? '/' : `/puzzles/${next}`}>
          {next === null ? t`Play a game` : t`Next puzzle`}
        </ButtonLink>
      </Headline>
    );
  }
  return (
    <Headline title={titleOf(puzzle)} detail={describeGoal(puzzle.moves)}>
      <EndRoundButton play={play} variant={movesLeft === 0 ? 'primary' : undefined} />
      <Button busy={hint.isPending || play.blocked !== null} onClick={() => hint.mutate()}>
        <Trans>Hint</Trans>
      </Button>
      <InlineError error={hint.error} />
    </Headline>
  );
}
