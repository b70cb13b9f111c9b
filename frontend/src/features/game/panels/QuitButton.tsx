import type { StartedGame } from '../../../api/games';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import type { Commands } from '../play/useCommands';

const WAYS_OUT = {
  abort: {
    label: 'Abort',
    question: 'Abort the game?',
    consequence: 'It is called off, and nobody wins.',
  },
  resign: {
    label: 'Resign',
    question: 'Resign the game?',
    consequence: 'Your opponent wins the whole game, not just this round.',
  },
};

/** The cheapest way out of a round in play. Between rounds, that is Leave. */
export function QuitButton({ game, commands }: { game: StartedGame; commands: Commands }) {
  const way = (['abort', 'resign'] as const).find((command) => game.can.includes(command));
  if (!way || game.status !== 'active') return null;
  return (
    <AskFirstButton
      // An open question about aborting must not turn into one about resigning.
      key={way}
      {...WAYS_OUT[way]}
      cancelLabel="Keep playing"
      variant="quiet"
      size="small"
      busy={commands.busy}
      onConfirm={() => commands.run(way)}
    />
  );
}
