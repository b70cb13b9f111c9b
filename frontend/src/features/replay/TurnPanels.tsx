import { AnalysisHelp } from '../analysis/AnalysisHelp';
import { AnalysisWait } from '../analysis/AnalysisWait';
import { ChancePanel } from '../analysis/ChancePanel';
import { ChoicePanel } from '../analysis/ChoicePanel';
import { OutlookPanel } from '../analysis/OutlookPanel';
import { sceneOf } from '../board/state/scene';
import { KnowledgePanel } from '../game/panels/KnowledgePanel';
import { VariantPanel } from '../game/panels/VariantPanel';
import { ScoreSheet } from '../game/scoring/ScoreSheet';
import { analysedTurn } from './analysedTurn';
import type { Replay } from './useReplay';

/** What there is to say about the turn on the board. */
export function TurnPanels({ replay }: { replay: Replay }) {
  const { analysis: query, scene, values, party, view, shown, moves, playback, address } = replay;
  const { colors } = scene;
  const analysed = analysedTurn(replay);
  return (
    <>
      {query && !analysed && (
        <AnalysisWait
          error={query.isFetching ? null : query.error}
          onRetry={() => void query.refetch()}
        />
      )}
      {analysed && (
        <ChancePanel
          analysis={analysed.analysis}
          shown={analysed.turn}
          colors={colors}
          moves={moves}
          deal={sceneOf(replay.latest, replay.table.player1Color)}
          goTo={playback.goTo}
          linkTo={(turn) => address({ turn })}
        />
      )}
      {analysed?.guesses && <OutlookPanel {...analysed.guesses} colors={colors} />}
      {analysed?.advice && (
        <ChoicePanel {...analysed.advice} played={moves[playback.turn - 1]} scene={scene} />
      )}
      {shown.scoring && (
        <ScoreSheet scoring={shown.scoring} scene={scene} values={values} party={party} />
      )}
      {!shown.scoring && !analysed && (
        <KnowledgePanel
          scene={scene}
          values={values}
          party={party}
          seenBy={view === 'all' ? null : view}
        />
      )}
      <VariantPanel settings={replay.table.gameSettings} tiles={scene.tiles} />
      {analysed && <AnalysisHelp />}
    </>
  );
}
