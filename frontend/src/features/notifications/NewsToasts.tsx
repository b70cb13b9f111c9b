import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { useWantsPopUps } from '../../api/notificationSettings';
import { serverNow } from '../../api/serverClock';
import type { AppNotification } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { playSound } from '../../ui/sound';
import { Toast } from '../../ui/Toast';
import { useChange } from '../../ui/useChange';
import { useIsOnTheClock } from '../clocks/useTimedGames';
import { describe, destinationOf } from './describe';
import { markRead, useNotifications } from './useNotifications';

const SCREENS_THAT_LIST_TURNS = ['/', '/games'];

// More would bury the screen. The bell has the rest.
const MOST_AT_ONCE = 2;

/** A turn that comes this soon after a game's start was told along with that. */
const JUST_STARTED_MS = 15_000;

const keyOf = ({ id, reminder }: AppNotification) => `${id}/${String(reminder)}`;

/** Turns and results as they come. Invites, rematches and running clocks have toasts of their own. */
export function NewsToasts() {
  const { pathname } = useLocation();
  const notifications = useNotifications().frame?.notifications;
  const activity = useMyActivity();
  const onTheClock = useIsOnTheClock();
  const welcome = useWantsPopUps() && !onTheClock;
  const startedAt = useRef(new Map<string, number>());
  const [popped, setPopped] = useState<string[]>([]);
  const isOpen = (one: AppNotification) => !one.read && destinationOf(one) !== pathname;

  useChange(activity?.games, (now, before) => {
    for (const { id, status } of now) {
      const wasUnderWay = before.some((game) => game.id === id && game.status !== 'pending');
      if (status !== 'pending' && !wasUnderWay) startedAt.current.set(id, serverNow());
    }
  });

  function isUntold({ kind, gameId }: AppNotification): boolean {
    if (kind !== 'yourTurn') return kind !== 'invite' && kind !== 'rematch';
    const game = activity?.games.find(({ id }) => id === gameId);
    if (!game || game.status === 'pending' || game.timeControl) return false;
    return serverNow() - (startedAt.current.get(game.id) ?? 0) > JUST_STARTED_MS;
  }

  useChange(notifications, (now, before) => {
    const known = before.map(keyOf);
    const news = now.filter((one) => !known.includes(keyOf(one)) && isOpen(one) && isUntold(one));
    if (!welcome || news.length === 0) return;
    playSound('notify');
    const listed = SCREENS_THAT_LIST_TURNS.includes(pathname);
    const toShow = news.filter(({ kind }) => !listed || kind !== 'yourTurn');
    setPopped((keys) => [...keys, ...toShow.map(keyOf)]);
  });
  useChange(pathname, () => setPopped([]));

  return notifications
    ?.filter((one) => popped.includes(keyOf(one)) && isOpen(one))
    .filter((one) => !activity?.rematches.some(({ gameId }) => gameId === one.gameId))
    .slice(0, MOST_AT_ONCE)
    .map((one) => (
      <Toast
        key={one.id}
        actions={
          <ButtonLink variant="primary" size="small" to={destinationOf(one)}>
            {one.kind === 'tournament' ? t`Go to the tournament` : t`Go to the game`}
          </ButtonLink>
        }
        onDismiss={() => {
          setPopped(popped.filter((key) => key !== keyOf(one)));
          markRead([one.id]);
        }}
      >
        {describe(one)}
      </Toast>
    ));
}
