import { Button } from '../../../ui/Button';
import type { Play } from './usePlay';

export function EndRoundButton({ play, variant }: { play: Play; variant?: 'primary' }) {
  return (
    // Not `onClick`, which a disabled button drops: the hint line should say why it is.
    <Button
      variant={variant}
      aria-disabled={play.blocked !== null}
      onClickCapture={() => play.choose({ type: 'endRound' })}
    >
      End the round…
    </Button>
  );
}
