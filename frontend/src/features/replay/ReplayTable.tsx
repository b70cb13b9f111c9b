import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Move, Seat } from '../../api/types';
import { joinSentences } from '../../ui/words';
import { MistakeLink } from '../analysis/MistakeLink';
import { sceneOf, SEATS } from '../board/state/scene';
import { colorName } from '../board/state/words';
import { ClockFace } from '../game/clock/Clock';
import { MoveList } from '../game/panels/MoveList';
import { PlayerCard } from '../game/players/PlayerCard';
import { TableLayout } from '../game/TableLayout';
import { describeMove } from '../game/words/moves';
import type { Party } from '../game/words/party';
import { describeRoundResult } from '../game/words/results';
import { Controls } from './Controls';
import { JumpToCostliest } from './JumpToCostliest';
import { ReplayBoard } from './ReplayBoard';
import { TurnPanels } from './TurnPanels';
import { usePlaybackKeys } from './usePlaybackKeys';
import type { Replay } from './useReplay';
import { Verdicts } from './Verdicts';
import { ViewPicker } from './ViewPicker';

interface Props {
  replay: Replay;
  headline: ReactNode;
  /** Comes straight after the controls. */
  notes?: ReactNode;
  /** Offers to play on from the turn on the board. */
  retry?: ReactNode;
  /** Shown at the head of the list of moves. */
  otherRounds?: ReactNode;
  footer?: ReactNode;
}

function describeDeal({ you, names }: Party, firstPlayer: Seat): string {
  const name = names[firstPlayer];
  return firstPlayer === you
    ? t`The deal. You had the first move.`
    : t`The deal. ${name} had the first move.`;
}

function seatStatus({ table, scene }: Replay, seat: Seat): string {
  const color = colorName(scene.colors[seat]);
  return seat === table.you ? t`you, ${color}` : color;
}

function caption({ shown, ended, scene, party }: Replay): string {
  const { lastMove, scoring, firstPlayer } = shown;
  const event = lastMove
    ? describeMove(lastMove, scene.racks, party)
    : describeDeal(party, firstPlayer);
  if (scoring) return joinSentences([event, describeRoundResult(scoring, party)]);
  return ended ? joinSentences([event, t`The round stopped here, unscored.`]) : event;
}

function markOf({ analysis, addressOf }: Replay, move: Move) {
  const mistake = analysis?.data?.mistakes.find(({ turnNumber }) => turnNumber === move.turnNumber);
  return mistake && <MistakeLink mistake={mistake} to={addressOf(mistake)} bare />;
}

export function ReplayTable({ replay, headline, notes, retry, otherRounds, footer }: Props) {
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
          status={seatStatus(replay, seat)}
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
      pinBoard={replay.analysis !== null}
    >
      {headline}
      <Controls playback={playback} />
      {notes}
      <Verdicts replay={replay}>{retry}</Verdicts>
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
        markOf={(move) => markOf(replay, move)}
        aside={otherRounds}
      >
        <Trans>No moves were made.</Trans>
      </MoveList>
      {footer}
      <JumpToCostliest replay={replay} />
    </TableLayout>
  );
}
