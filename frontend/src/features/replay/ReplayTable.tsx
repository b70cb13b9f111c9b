import { Link, useSearchParams } from 'react-router';
import type { Round } from '../../api/types';
import { gamePath } from '../../ui/useGoToGame';
import { Board } from '../board/Board';
import { sceneOf, SEATS, type Scene } from '../board/state/scene';
import { describeScene } from '../board/state/targets';
import { ClockFace } from '../game/clock/Clock';
import { Headline } from '../game/panels/Headline';
import { KnowledgePanel } from '../game/panels/KnowledgePanel';
import { MoveList } from '../game/panels/MoveList';
import { RoundLinks } from '../game/panels/RoundLinks';
import { PlayerCard } from '../game/players/PlayerCard';
import { ScoreSheet } from '../game/scoring/ScoreSheet';
import { ScoreTags } from '../game/scoring/ScoreTags';
import { SealNote } from '../game/seals/SealNote';
import { isYourTurn, type StartedGame } from '../game/startedGame';
import { TableLayout } from '../game/TableLayout';
import { describeMove } from '../game/words/moves';
import { partyOf, subject, type Party } from '../game/words/party';
import { describeRoundResult } from '../game/words/results';
import { Controls } from './Controls';
import { usePlayback } from './usePlayback';
import { usePlaybackKeys } from './usePlaybackKeys';
import { ViewPicker } from './ViewPicker';
import { sceneAs, VIEWS, type View } from './views';

interface Props {
  game: StartedGame;
  turns: Round[];
  /** The last of the turns: the round as it stands now. */
  latest: Round;
}

function caption({ lastMove, scoring, firstPlayer }: Round, scene: Scene, party: Party): string {
  if (!lastMove) return `The deal. ${subject(party, firstPlayer)} had the first move.`;
  const move = `${subject(party, lastMove.player)} ${describeMove(lastMove, scene.racks)}.`;
  return scoring ? `${move} ${describeRoundResult(scoring, party)}` : move;
}

export function ReplayTable({ game, turns, latest }: Props) {
  const { timeControl, player1Color } = game;
  const [params] = useSearchParams();
  const playback = usePlayback(turns.length);
  usePlaybackKeys(playback);

  const party = partyOf(game);
  const completed = latest.status === 'completed';
  const chosenView = VIEWS.find((view) => view === params.get('view')) ?? 'all';
  // Of a round in play, the server sends only what this viewer may see.
  const view = completed ? chosenView : (game.you ?? 'all');
  const shown = turns[playback.turn - 1] ?? latest;
  const { scoring, timeRemaining } = shown;
  const scene = sceneAs(view, shown, player1Color);
  const address = (turn: number, as: View) => `?turn=${turn}&view=${as}`;

  return (
    <TableLayout
      players={SEATS.map((seat) => (
        <PlayerCard
          key={seat}
          user={game[seat]}
          seat={seat}
          scene={scene}
          toMove={!scoring && shown.currentTurnPlayer === seat}
          status={seat === game.you ? 'you' : scene.colors[seat]}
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
          {caption(shown, scene, party)}
        </p>
      }
      board={
        <Board scene={scene} label={describeScene(scene)}>
          {scoring && <ScoreTags scoring={scoring} colors={scene.colors} />}
        </Board>
      }
    >
      <Headline
        title={`Replay of round ${latest.roundNumber}`}
        detail={
          <Link to={gamePath(game.id)}>
            Back to the game{isYourTurn(game) && ': it is your turn'}
          </Link>
        }
      />
      <Controls playback={playback} />
      {completed && (
        <ViewPicker
          current={view}
          colors={scene.colors}
          linkTo={(other) => address(playback.turn, other)}
        />
      )}
      {scoring ? (
        <ScoreSheet scoring={scoring} colors={scene.colors} party={party} />
      ) : (
        <KnowledgePanel scene={scene} party={party} seenBy={view === 'all' ? null : view} />
      )}
      <MoveList
        moves={turns.flatMap((turn) => turn.lastMove ?? [])}
        scene={sceneOf(latest, player1Color)}
        party={party}
        current={playback.turn - 1}
        linkTo={(move) => address(move.turnNumber + 1, chosenView)}
        aside={<RoundLinks game={game} current={latest.roundNumber} />}
      >
        No moves were made.
      </MoveList>
      <SealNote gameId={game.id} round={latest} party={party} />
    </TableLayout>
  );
}
