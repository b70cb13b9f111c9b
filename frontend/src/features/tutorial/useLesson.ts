import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Action } from '../../api/types';
import { formatPoints, joinSentences } from '../../ui/words';
import { END_ROUND, fulfils } from '../board/state/requests';
import { usePlay } from '../game/play/usePlay';
import { LESSONS, SCRIPT } from './lessons';
import { practiceQuery, type Practice } from './practice';

/** What would come of ending the round on this turn, to tell a learner who tries it too soon. */
function useWarningAgainstEnding({ round, can }: Practice): string {
  const { data } = useQuery({
    ...practiceQuery([...SCRIPT.slice(0, round.turnNumber - 1), END_ROUND]),
    enabled: can.includes('endRound'),
  });
  const points = data?.round.scoring?.points;
  if (!points) return t`Not yet. End the round once you believe that you are ahead.`;
  const yourPoints = formatPoints(points.player1);
  const theirPoints = formatPoints(points.player2);
  const warning = t`Not yet: ending now would lose, ${yourPoints} to ${theirPoints}.`;
  if (points.player1 !== points.player2) return warning;
  return joinSentences([warning, t`A tie goes against whoever ends it.`]);
}

/** The lesson that a position belongs to, and a board that takes only its answer. */
export function useLesson(game: Practice, playAnswer: () => Promise<void>) {
  const { turnNumber, scoring, currentTurnPlayer } = game.round;
  const number = Math.ceil(turnNumber / 2);
  const lesson = scoring ? undefined : LESSONS[number - 1];
  const yourTurn = lesson !== undefined && currentTurnPlayer === game.you;
  const warning = useWarningAgainstEnding(game);
  const [missedTurn, setMissedTurn] = useState<number | null>(null);

  function objection(action: Action): string | null {
    if (!lesson || fulfils(action, lesson.answer)) return null;
    if (action.type === 'endRound') return warning;
    setMissedTurn(turnNumber);
    return i18n._(lesson.nearMiss?.(action) ?? lesson.hint);
  }

  const whyNotNow = lesson ? t`It is brown’s turn.` : t`This round is over.`;
  const play = usePlay({
    game,
    blocked: yourTurn ? null : whyNotNow,
    objection,
    submit: playAnswer,
  });
  const open = play.blocked === null;
  const helped = missedTurn === turnNumber || lesson?.markedAtOnce === true;

  return {
    number,
    lesson,
    play,
    marked: lesson && open && helped ? lesson.targets : [],
    withheld: open && !helped ? lesson?.riddle : undefined,
  };
}
