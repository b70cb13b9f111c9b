import { i18n } from '@lingui/core';
import { Board } from '../board/Board';
import { KnowledgePanel } from '../game/panels/KnowledgePanel';
import { ConfirmAction } from '../game/play/ConfirmAction';
import { EndRoundButton } from '../game/play/EndRoundButton';
import { PracticeCards } from '../game/players/PracticeCards';
import { PracticeHint } from '../game/PracticeHint';
import { ScoreSheet } from '../game/scoring/ScoreSheet';
import { ScoreTags } from '../game/scoring/ScoreTags';
import { useScoringShow } from '../game/scoring/useScoringShow';
import { TableLayout } from '../game/TableLayout';
import { useFocusRescue } from '../game/useFocusRescue';
import { describeMove } from '../game/words/moves';
import { practiceParty } from '../game/words/party';
import { describeRoundResult } from '../game/words/results';
import { Coach } from './Coach';
import { Graduation } from './Graduation';
import type { Practice } from './practice';
import { TargetMarks } from './TargetMarks';
import { TutorialLinks } from './TutorialLinks';
import { useLesson } from './useLesson';

interface Props {
  game: Practice;
  playAnswer: () => Promise<void>;
}

export function TutorialTable({ game, playAnswer }: Props) {
  const party = practiceParty(game.player1Color);
  const { scoring, lastMove, currentTurnPlayer } = game.round;
  const { number, lesson, play, marked, withheld } = useLesson(game, playAnswer);
  const { scene, values, input, notice } = play;
  const show = useScoringShow(game);
  const focusRescue = useFocusRescue(game.status, show.finished);
  const mover = scoring ? null : currentTurnPlayer;
  const timeToEnd = lesson?.answer.type === 'endRound';

  function caption() {
    if (scoring && show.finished) return describeRoundResult(scoring, party);
    if (mover === party.you || !lastMove) return lesson && i18n._(lesson.task);
    return describeMove(lastMove, scene.racks, party);
  }

  return (
    <TableLayout
      {...focusRescue}
      players={<PracticeCards party={party} play={play} mover={mover} />}
      hint={
        <PracticeHint refusal={notice.text} tone="invitation" refusalTone="nudge">
          {caption()}
        </PracticeHint>
      }
      board={
        <Board
          scene={scene}
          input={input}
          charms={show.charms.filter((charm) => charm !== withheld)}
        >
          <TargetMarks scene={scene} ids={marked} />
          {scoring && (
            <ScoreTags scoring={scoring} scene={scene} values={values} charms={show.charms} />
          )}
        </Board>
      }
    >
      {lesson ? (
        <Coach number={number} title={i18n._(lesson.title)} story={i18n._(lesson.story(values))}>
          {timeToEnd && <EndRoundButton play={play} variant="primary" />}
        </Coach>
      ) : (
        <Graduation show={show} values={values} />
      )}
      {scoring ? (
        <ScoreSheet scoring={scoring} scene={scene} values={values} party={party} progress={show} />
      ) : (
        !withheld && <KnowledgePanel scene={scene} values={values} party={party} />
      )}
      {/* Kept outside the lesson card, where it would look like the button for the next step. */}
      {lesson && !timeToEnd && <EndRoundButton play={play} />}
      <TutorialLinks begun={number > 1} />
      <ConfirmAction play={play} />
    </TableLayout>
  );
}
