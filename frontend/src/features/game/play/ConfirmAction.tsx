import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { lineName, pointName } from '../../board/state/names';
import type { FinalAction, Play } from './usePlay';

function wording(action: FinalAction) {
  switch (action.type) {
    case 'reveal':
      return {
        title: `Reveal the tile on line ${lineName(action.targetPlayer, action.sightLineIndex)}?`,
        children:
          'It costs a stone from your reserve for the rest of the round, and a point if the tile is a void.',
        confirmLabel: 'Reveal',
      };
    case 'swap':
      return {
        title: `Swap ${pointName(action.ownStonePosition)} with ${pointName(action.opponentStonePosition)}?`,
        children:
          'The two stones trade places. It costs a stone from your reserve for the rest of the round.',
        confirmLabel: 'Swap',
      };
    case 'endRound':
      return {
        title: 'End the round?',
        children:
          'Both racks turn over and the board is scored as it stands. You need more points than your opponent: a tie loses.',
        confirmLabel: 'End the round',
      };
  }
}

export function ConfirmAction({ play }: { play: Play }) {
  const action = play.toConfirm;
  if (!action) return null;
  return (
    <ConfirmDialog
      {...wording(action)}
      onConfirm={() => play.confirm(action)}
      onCancel={play.cancel}
    />
  );
}
