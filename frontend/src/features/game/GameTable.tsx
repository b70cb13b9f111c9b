import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { isOver, type StartedGame } from '../../api/games';
import { Board } from '../board/Board';
import { SelectionMark } from '../board/drawing/Marks';
import { SEATS } from '../board/state/scene';
import { describeScene } from '../board/state/targets';
import { useChat } from '../chat/useChat';
import { useTimedGames } from '../clocks/useTimedGames';
import { useViewing } from '../notifications/useViewing';
import { BoardCorners } from './BoardCorners';
import { useWakeLock } from './clock/useWakeLock';
import { usePacedGame } from './computer/usePacedGame';
import { HintLine } from './HintLine';
import { KnowledgePanel } from './panels/KnowledgePanel';
import { LiveMoves } from './panels/LiveMoves';
import { MovesPanel } from './panels/MoveList';
import { MovesAndChat } from './panels/MovesAndChat';
import { NextSteps } from './panels/NextSteps';
import { QuitButton } from './panels/QuitButton';
import { RoundLinks } from './panels/RoundLinks';
import { TournamentPanel } from './panels/TournamentPanel';
import { useTabs } from './panels/useTabs';
import { VariantPanel } from './panels/VariantPanel';
import { ConfirmAction } from './play/ConfirmAction';
import { useCommands } from './play/useCommands';
import { useLivePlay } from './play/useLivePlay';
import { LivePlayerCard } from './players/LivePlayerCard';
import { RetryPanel } from './retry/RetryPanel';
import { ScoreSheet } from './scoring/ScoreSheet';
import { ScoreTags } from './scoring/ScoreTags';
import { useScoringShow } from './scoring/useScoringShow';
import { saveSeals } from './seals/savedSeals';
import { SealNote } from './seals/SealNote';
import { TableLayout } from './TableLayout';
import { useAlerts } from './useAlerts';
import { useFocusRescue } from './useFocusRescue';
import { announcement } from './words/announcement';
import { partyOf } from './words/party';

export function GameTable({ game: latest }: { game: StartedGame }) {
  const game = usePacedGame(latest);
  const { id, round } = game;
  const { scoring } = round;
  const party = partyOf(game);
  const play = useLivePlay(game);
  const { scene, values, input } = play;
  const commands = useCommands(game, play.notice.report);
  const pairedAgain = useTimedGames().some((other) => other.tournamentId && other.id !== id);
  const show = useScoringShow(game, isOver(game) && pairedAgain);
  const focusRescue = useFocusRescue(game.status, show.finished);
  const chat = useChat(game);
  const { tabs, showChat } = useTabs();
  useAlerts(game, show.finished);
  useViewing(game);
  useWakeLock(game.you !== null && game.timeControl !== null && !isOver(game));
  useEffect(() => saveSeals(id, round), [id, round]);

  const noteForWatchers = t`Watchers see only the tiles that are revealed. The rest turn over when the round ends.`;
  const moves = <LiveMoves game={game} scene={scene} />;
  const replayLinks = <RoundLinks game={game} />;

  return (
    <TableLayout
      {...focusRescue}
      players={SEATS.map((seat) => (
        <LivePlayerCard
          key={seat}
          game={game}
          seat={seat}
          scene={scene}
          input={isOver(game) ? undefined : input}
          resultTold={show.finished}
        />
      ))}
      hint={<HintLine game={game} play={play} commands={commands} resultTold={show.finished} />}
      board={
        <BoardCorners gameId={id} chat={chat} onShowChat={showChat}>
          <Board
            scene={scene}
            input={game.you ? input : undefined}
            label={describeScene(scene)}
            charms={show.charms}
            underlay={play.aim && <SelectionMark at={play.aim} />}
          >
            {scoring && (
              <ScoreTags scoring={scoring} scene={scene} values={values} charms={show.charms} />
            )}
          </Board>
        </BoardCorners>
      }
    >
      <NextSteps game={game} play={play} show={show} commands={commands} />
      <RetryPanel game={game} />
      {scoring ? (
        <ScoreSheet scoring={scoring} scene={scene} values={values} party={party} progress={show} />
      ) : (
        <KnowledgePanel
          scene={scene}
          values={values}
          party={party}
          note={game.you ? undefined : noteForWatchers}
        />
      )}
      <TournamentPanel game={game} />
      <VariantPanel settings={game.gameSettings} tiles={scene.tiles} />
      {chat ? (
        <MovesAndChat {...tabs} chat={chat} moves={moves} replayLinks={replayLinks} />
      ) : (
        <MovesPanel aside={replayLinks}>{moves}</MovesPanel>
      )}
      {round.status === 'completed' && <SealNote gameId={id} round={round} party={party} />}
      <QuitButton game={game} commands={commands} />
      <ConfirmAction play={play} />
      <p className="visually-hidden" aria-live="polite" aria-atomic data-announcer>
        {announcement(game)}
      </p>
    </TableLayout>
  );
}
