import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { markedName } from '../../api/format';
import { gamePath } from '../../api/games';
import { useSession } from '../../api/session';
import type { GameSummary, Invite } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useGoToGame } from '../../ui/useGoToGame';
import { fetchInvite } from './inviteActions';
import { inviteeName } from './inviteeName';

interface News {
  gameId: string;
  name: string;
  answer: 'accepted' | 'taken' | 'declined';
}

function Answer({ name, answer }: Pick<News, 'name' | 'answer'>) {
  const friend = (
    <strong>
      <bdi>{name}</bdi>
    </strong>
  );
  if (answer === 'taken') return <Trans>{friend} took your challenge</Trans>;
  return answer === 'accepted' ? (
    <Trans>{friend} accepted your invite</Trans>
  ) : (
    <Trans>{friend} declined your invite</Trans>
  );
}

/** Tells the sender of an invite what became of it, when they have left its waiting room. */
export function SentInviteNews() {
  const { user } = useSession();
  const { pathname } = useLocation();
  const goToGame = useGoToGame();
  const [news, setNews] = useState<News[]>([]);
  const add = (item: News) => setNews((earlier) => [...earlier, item]);
  const drop = (gameId: string) => setNews((all) => all.filter((item) => item.gameId !== gameId));

  function announceStart({ id, opponent, timeControl }: GameSummary, open: boolean) {
    playSound('start');
    // A clock is running, so go there, unless that would pull the user out of another game.
    if (timeControl && !pathname.startsWith('/games/')) goToGame(id);
    else if (opponent)
      add({ gameId: id, name: markedName(opponent), answer: open ? 'taken' : 'accepted' });
  }

  async function announceIfDeclined({ inviteCode, gameId }: Invite) {
    const ended = await fetchInvite(inviteCode).catch(() => null);
    const name = ended && inviteeName(ended);
    if (ended?.status === 'declined' && name) add({ gameId, name, answer: 'declined' });
  }

  useChange(useMyActivity(), (now, before) => {
    const unseen = (gameId: string) => pathname !== gamePath(gameId);
    for (const { id, status } of before.games) {
      const game = now.games.find((candidate) => candidate.id === id);
      if (status === 'pending' && game && game.status !== 'pending' && unseen(id))
        announceStart(
          game,
          before.invites.some(({ gameId, open }) => gameId === id && open),
        );
    }
    for (const invite of before.invites) {
      const gone = !now.invites.some(({ gameId }) => gameId === invite.gameId);
      if (gone && invite.createdBy.id === user?.id && unseen(invite.gameId))
        void announceIfDeclined(invite);
    }
  });

  useChange(pathname, (now) =>
    setNews((all) => all.filter(({ gameId }) => gamePath(gameId) !== now)),
  );

  return news.map(({ gameId, name, answer }) => (
    <Toast
      key={gameId}
      onDismiss={() => drop(gameId)}
      actions={
        answer !== 'declined' && (
          <ButtonLink variant="primary" size="small" to={gamePath(gameId)}>
            <Trans>Go to the game</Trans>
          </ButtonLink>
        )
      }
    >
      <Answer name={name} answer={answer} />
    </Toast>
  ));
}
