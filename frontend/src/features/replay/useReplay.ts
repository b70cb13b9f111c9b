import { useSearchParams } from 'react-router';
import type { StartedGame } from '../../api/games';
import type { Mistake, Round } from '../../api/types';
import { useAnalysis, type AnalysisSource } from '../analysis/useAnalysis';
import { valuesOf } from '../board/state/values';
import { partyOf } from '../game/words/party';
import { usePlayback, type Cues } from './usePlayback';
import { sceneAs, VIEWS, type View } from './views';

/** A round and who played it: all that a replay needs, whether from a game or from a share. */
interface Recording {
  table: Pick<
    StartedGame,
    'player1' | 'player2' | 'player1Color' | 'timeControl' | 'you' | 'gameSettings'
  >;
  turns: Round[];
  /** The last of the turns: the round as it stands now. */
  latest: Round;
  analysisSource: AnalysisSource;
}

interface Place {
  turn: number;
  view: View | undefined;
  analysing: boolean;
}

export type Replay = ReturnType<typeof useReplay>;

/** What a replay shows just now. All of it is kept in the address. */
export function useReplay({ table, turns, latest, analysisSource }: Recording, cues?: Cues) {
  const [params] = useSearchParams();
  const playback = usePlayback(turns.length, cues);
  const completed = latest.status === 'completed';
  const analysing = completed && params.get('analysis') === '1';
  const analysis = useAnalysis(analysisSource, analysing);

  const chosenView = VIEWS.find((view) => view === params.get('view'));
  // An analysis is about what one player could tell, so it starts through a player's eyes.
  const usualView = analysing ? (table.you ?? 'player1') : 'all';
  // Of a round in play, the server sends only what this viewer may see.
  const view = completed ? (chosenView ?? usualView) : (table.you ?? 'all');
  const shown = turns[playback.turn - 1] ?? latest;

  /** The address of this replay, with some of what it shows changed. */
  function address(change: Partial<Place>): string {
    const place = { turn: playback.turn, view: chosenView, analysing, ...change };
    const query = new URLSearchParams({ turn: String(place.turn) });
    if (place.view) query.set('view', place.view);
    if (place.analysing) query.set('analysis', '1');
    return `?${query.toString()}`;
  }

  const wayOfLooking = new URLSearchParams(params);
  wayOfLooking.delete('turn');

  return {
    table,
    party: partyOf(table),
    moves: turns.flatMap((turn) => turn.lastMove ?? []),
    latest,
    completed,
    playback,
    view,
    shown,
    ended: completed && shown === latest,
    scene: sceneAs(view, shown, table.player1Color),
    values: valuesOf(table.gameSettings, shown),
    analysis: analysing ? analysis : null,
    address,
    /** The position before a mistake, as its maker saw it. */
    addressOf: ({ turnNumber, player }: Mistake) => address({ turn: turnNumber, view: player }),
    /** The query that carries the side and the analysis over to another round. */
    wayOfLooking: wayOfLooking.toString(),
  };
}
