import { t } from '@lingui/core/macro';
import type { Color } from '../../api/types';
import { ChoiceArrow, ChoiceMark } from '../analysis/ChoiceMark';
import { HeatCells, HeatFigures } from '../analysis/HeatLayer';
import { Board } from '../board/Board';
import { describeScene } from '../board/state/targets';
import { ScoreTags } from '../game/scoring/ScoreTags';
import { analysedTurn } from './analysedTurn';
import type { Replay } from './useReplay';

function captionFor(color: Color, better: boolean): string {
  if (better) return color === 'blue' ? t`BETTER FOR BLUE:` : t`BETTER FOR BROWN:`;
  return color === 'blue' ? t`COMPUTER, AS BLUE:` : t`COMPUTER, AS BROWN:`;
}

export function ReplayBoard({ replay }: { replay: Replay }) {
  const { scene, values, shown } = replay;
  const { guesses, advice, better } = analysedTurn(replay) ?? {};
  const drawn = better ?? advice;
  return (
    <Board
      scene={scene}
      label={describeScene(scene)}
      underlay={guesses && <HeatCells outlook={guesses.outlook} />}
    >
      {drawn && (
        <ChoiceMark
          {...drawn}
          scene={scene}
          caption={captionFor(scene.colors[drawn.mover], drawn === better)}
        />
      )}
      {drawn && <ChoiceArrow {...drawn} />}
      {guesses && <HeatFigures outlook={guesses.outlook} />}
      {shown.scoring && <ScoreTags scoring={shown.scoring} scene={scene} values={values} />}
    </Board>
  );
}
