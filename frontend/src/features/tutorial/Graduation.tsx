import { Button } from '../../ui/Button';
import { PlayComputerButton } from '../computer/PlayComputerButton';
import type { ScoringShow } from '../game/scoring/useScoringShow';
import { Coach } from './Coach';
import { LESSONS } from './lessons';

const VALUES =
  'Your own sun scores 15, the flower 10 and the other sun 5. Each void that you revealed costs 1.';

const SEND_OFF =
  'One move is left to know: pick a stone and then your reserve to take it back. Now try a real game, where the tiles are shuffled for every round.';

/** The scoring of the tutorial's round, and the way on to a real game. */
export function Graduation({ show }: { show: ScoringShow }) {
  const number = LESSONS.length + 1;
  if (!show.finished) {
    return (
      <Coach number={number} title="The scoring" story={VALUES}>
        <Button key="skip" onClick={show.skip}>
          Skip to the result
        </Button>
      </Coach>
    );
  }
  return (
    <Coach number={number} title="You are ready to play" story={SEND_OFF}>
      <PlayComputerButton variant="primary" level="easy">
        Play the easy computer
      </PlayComputerButton>
    </Coach>
  );
}
