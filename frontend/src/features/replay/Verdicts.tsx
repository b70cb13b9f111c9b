import type { ReactNode } from 'react';
import { MistakesPanel } from '../analysis/MistakesPanel';
import { ReviewPanel } from '../analysis/ReviewPanel';
import { analysedTurn } from './analysedTurn';
import type { Replay } from './useReplay';

/** How well the round was played. `children` goes straight after the verdict on this turn. */
export function Verdicts({ replay, children }: { replay: Replay; children: ReactNode }) {
  const { scene, party, moves, playback, addressOf } = replay;
  const { analysis, turn } = analysedTurn(replay) ?? {};
  const played = moves[playback.turn - 1];
  return (
    <>
      {analysis && turn?.review && played && (
        <ReviewPanel
          review={turn.review}
          played={played}
          marked={analysis.mistakes.some(({ turnNumber }) => turnNumber === playback.turn)}
          scene={scene}
          party={party}
        />
      )}
      {children}
      {analysis && (
        <MistakesPanel
          analysis={analysis}
          turn={playback.turn}
          colors={scene.colors}
          scoring={replay.table.gameSettings.scoring}
          party={party}
          linkTo={addressOf}
        />
      )}
    </>
  );
}
