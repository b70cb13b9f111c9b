import type { ReactNode } from 'react';
import { sceneOf, SEATS } from '../board/state/scene';
import { ClockFace } from '../game/clock/Clock';
import { MoveList } from '../game/panels/MoveList';
import { PlayerCard } from '../game/players/PlayerCard';
import { TableLayout } from '../game/TableLayout';
import { describeMove } from '../game/words/moves';
import { subject } from '../game/words/party';
import { describeRoundResult } from '../game/words/results';
import { Controls } from './Controls';
import { ReplayBoard } from './ReplayBoard';
import { TurnPanels } from './TurnPanels';
import { usePlaybackKeys } from './usePlaybackKeys';
import type { Replay } from './useReplay';
import { ViewPicker } from './ViewPicker';

interface Props {
  replay: Replay;
  headline: ReactNode;
  /** Comes straight after the controls. */
  notes?: ReactNode;
  /** Shown at the head of the list of moves. */
  otherRounds?: ReactNode;
  footer?: ReactNode;
}

function caption({ shown, ended, scene, party }: Replay): string {
  const { lastMove, scoring, firstPlayer } = shown;
  const event = lastMove
    ? `${subject(party, lastMove.player)} ${describeMove(lastMove, scene.racks)}.`
    : `The deal. ${subject(party, firstPlayer)} had the first move.`;
  if (scoring) return `${event} ${describeRoundResult(scoring, party)}`;
  return ended ? `${event} The round stopped here, unscored.` : event;
}

export function ReplayTable({ replay, headline, notes, otherRounds, footer }: Props) {
  const { table, shown, scene, playback, address } = replay;
  const { timeControl } = table;
  const { timeRemaining } = shown;
  usePlaybackKeys(playback);

  return (
    <TableLayout
      players={SEATS.map((seat) => (
        <PlayerCard
          key={seat}
          user={table[seat]}
          seat={seat}
          scene={scene}
          toMove={!replay.ended && shown.currentTurnPlayer === seat}
          status={seat === table.you ? `you, ${scene.colors[seat]}` : scene.colors[seat]}
          clock={
            timeControl &&
            timeRemaining && (
              <ClockFace remainingMs={timeRemaining[seat] * 1000} timeControl={timeControl} />
            )
          }
        />
      ))}
      hint={
        <p aria-live="polite" data-hint>
          {caption(replay)}
        </p>
      }
      board={<ReplayBoard replay={replay} />}
    >
      {headline}
      <Controls playback={playback} />
      {notes}
      {replay.completed && (
        <ViewPicker
          current={replay.view}
          colors={scene.colors}
          linkTo={(view) => address({ view })}
        />
      )}
      <TurnPanels replay={replay} />
      <MoveList
        moves={replay.moves}
        scene={sceneOf(replay.latest, table.player1Color)}
        party={replay.party}
        current={playback.turn - 1}
        linkTo={(move) => address({ turn: move.turnNumber + 1 })}
        aside={otherRounds}
      >
        No moves were made.
      </MoveList>
      {footer}
    </TableLayout>
  );
}
