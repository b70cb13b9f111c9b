import type { ReactNode } from 'react';
import { useTopic } from '../../api/socket';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import type { Chat } from '../chat/useChat';
import styles from './BoardCorners.module.css';

interface Props {
  gameId: string;
  chat: Chat | null;
  onShowChat: () => void;
  /** The board. */
  children: ReactNode;
}

/** The watchers and a phone's way to the chat, on bare wood, where they take no room from play. */
export function BoardCorners({ gameId, chat, onShowChat, children }: Props) {
  const watchers = useTopic(`watchers:${gameId}`).frame?.count ?? 0;
  return (
    <div className={styles.corners}>
      {children}
      {watchers > 0 && (
        <p className={styles.watchers}>
          <Icon name="eye" /> {watchers} watching
        </p>
      )}
      {chat && (
        <Button className={styles.chat} onClick={onShowChat}>
          <Icon name="chat" />
          <span className="visually-hidden">Go to the chat </span>
          <Badge count={chat.unread} meaning="unread" />
        </Button>
      )}
    </div>
  );
}
