import type { ActionRequest, Move, Seat } from '../../api/types';
import { Panel } from '../../ui/Panel';
import { capitalized } from '../../ui/words';
import type { Scene } from '../board/state/scene';
import { describeMove } from '../game/words/moves';
import { describeChoice } from './words';

interface Props {
  choice: ActionRequest;
  mover: Seat;
  /** The move that came next, unless the round was cut short here. */
  played: Move | undefined;
  scene: Scene;
}

export function ChoicePanel({ choice, mover, played, scene: { colors, racks } }: Props) {
  const advice = describeChoice(choice, mover);
  const followed = played && !played.timedOut && describeChoice(played.action, mover) === advice;
  return (
    <Panel title="The computer’s choice">
      <p>
        Knowing only what {colors[mover]} knew, it would <b>{advice}</b>.{' '}
        {followed && `${capitalized(colors[mover])} did just that.`}
        {played && !followed && `Instead, ${colors[mover]} ${describeMove(played, racks)}.`}
      </p>
    </Panel>
  );
}
