import { t } from '@lingui/core/macro';
import type { Action, Puzzle } from '../../api/types';
import { joinSentences } from '../../ui/words';
import { ChoiceArrow, ChoiceMark } from '../analysis/ChoiceMark';
import { describeChoice } from '../analysis/words';
import { Board } from '../board/Board';
import { KnowledgePanel } from '../game/panels/KnowledgePanel';
import { ConfirmAction } from '../game/play/ConfirmAction';
import { usePlay, type Play } from '../game/play/usePlay';
import { PracticeCards } from '../game/players/PracticeCards';
import { PracticeHint } from '../game/PracticeHint';
import { ScoreSheet } from '../game/scoring/ScoreSheet';
import { ScoreTags } from '../game/scoring/ScoreTags';
import { TableLayout } from '../game/TableLayout';
import { useFocusRescue } from '../game/useFocusRescue';
import { turnHint } from '../game/words/hint';
import { describeMove } from '../game/words/moves';
import { practiceParty, type Party } from '../game/words/party';
import { describeRoundResult } from '../game/words/results';
import { ProgressLine } from './ProgressLine';
import { PuzzleSteps } from './PuzzleSteps';
import { useAttempt, type Solving } from './useAttempt';
import { describeTask } from './words';

function caption({ game, line, status, movesLeft, hint }: Solving, play: Play, party: Party) {
  const { scoring } = game.round;
  const last = line.at(-1);
  const reply = last?.player === 'player2' && describeMove(last, play.scene.racks, party);
  if (play.inFlight) return t`Checking your move…`;
  if (status !== 'playing') {
    const result = scoring && describeRoundResult(scoring, party);
    return joinSentences([reply, result, status === 'solved' && t`Solved!`]);
  }
  if (play.input.selected) return turnHint(game.can, play.input.selected);
  if (!hint.data?.hint) return joinSentences([reply, describeTask(movesLeft)]);
  const move = describeChoice(hint.data.hint, 'player1');
  return t`Hint: ${move}.`;
}

export function PuzzleTable({ puzzle }: { puzzle: Puzzle }) {
  const solving = useAttempt(puzzle);
  const { game, status, movesLeft } = solving;
  const { scoring } = game.round;
  const playing = status === 'playing';
  const party = practiceParty(game.player1Color);
  const play = usePlay({
    game,
    blocked: playing ? null : t`This try is over.`,
    objection: ({ type }: Action) =>
      movesLeft === 0 && type !== 'endRound' ? t`You have no moves left: end the round.` : null,
    submit: solving.play,
  });
  const { scene, values, input, notice } = play;
  const focusRescue = useFocusRescue(playing ? 'active' : 'completed', true);
  const mover = solving.awaitingReply ? 'player2' : 'player1';
  const hinted = play.inFlight ? null : solving.hint.data?.hint;
  const tone = playing ? 'invitation' : 'result';

  return (
    <TableLayout
      {...focusRescue}
      players={<PracticeCards party={party} play={play} mover={playing ? mover : null} />}
      hint={
        <PracticeHint refusal={notice.text} tone={tone} refusalTone="notice">
          {caption(solving, play, party)}
        </PracticeHint>
      }
      board={
        <Board scene={scene} input={input}>
          {hinted && (
            <>
              <ChoiceMark choice={hinted} mover="player1" scene={scene} caption={t`HINT:`} />
              <ChoiceArrow choice={hinted} mover="player1" />
            </>
          )}
          {scoring && <ScoreTags scoring={scoring} scene={scene} values={values} />}
        </Board>
      }
    >
      <PuzzleSteps puzzle={puzzle} solving={solving} play={play} />
      <ProgressLine puzzle={puzzle} justSolved={status === 'solved'} />
      {scoring ? (
        <ScoreSheet scoring={scoring} scene={scene} values={values} party={party} />
      ) : (
        <KnowledgePanel scene={scene} values={values} party={party} />
      )}
      <ConfirmAction play={play} />
    </TableLayout>
  );
}
