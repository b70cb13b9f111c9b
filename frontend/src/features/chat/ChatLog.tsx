import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Fragment, useEffect, useEffectEvent, useRef, useState } from 'react';
import { errorMessage } from '../../api/client';
import { markedName } from '../../api/format';
import { IconButton } from '../../ui/IconButton';
import { ReportDialog } from '../moderation/ReportDialog';
import styles from './ChatLog.module.css';
import type { Chat } from './useChat';

/** How far from its end the log can be scrolled and still follow new messages, in pixels. */
const FOLLOWING_WITHIN = 40;

function note({ messages, error, muted, opponent }: Chat): string | null {
  if (error) return errorMessage(error);
  if (!messages) return t`Loading…`;
  const username = markedName(opponent);
  if (muted) return t`${username} is muted, so their messages are hidden.`;
  return messages.length === 0 ? t`Only you and ${username} can read this chat.` : null;
}

/** The messages, round by round. Those that come on screen are marked as read. */
export function ChatLog({ chat }: { chat: Chat }) {
  const { messages = [], you, opponent } = chat;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [reported, setReported] = useState<{ id: string; text: string } | null>(null);
  const latest = messages.at(-1);
  const remark = note(chat);

  const onShown = useEffectEvent((element: Element) => {
    if (following.current || latest?.player === you) element.scrollTop = element.scrollHeight;
    chat.markRead();
  });

  // A new observer fires at once, so making one per message runs `onShown` for each.
  useEffect(() => {
    if (!log.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const entry = entries.at(-1);
        if (entry?.isIntersecting) onShown(entry.target);
      },
      { threshold: 0.9 },
    );
    observer.observe(log.current);
    return () => observer.disconnect();
  }, [latest?.id, messages.length, remark]);

  return (
    <>
      <div
        ref={log}
        className={styles.log}
        role="log"
        aria-label={t`Messages`}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // Only scrolling up stops the following: new messages can move the end before this event.
          if (scrollHeight - scrollTop - clientHeight < FOLLOWING_WITHIN) following.current = true;
          else if (scrollTop < lastTop.current) following.current = false;
          lastTop.current = scrollTop;
        }}
      >
        {messages.map(({ id, player, roundNumber, text }, index) => (
          <Fragment key={id}>
            {roundNumber !== messages[index - 1]?.roundNumber && (
              <p className={styles.round}>
                <Trans>Round {roundNumber}</Trans>
              </p>
            )}
            <div className={styles.line} data-yours={player === you}>
              <p className={styles.message}>
                <span className="visually-hidden">
                  {player === you ? t`You` : markedName(opponent)}:{' '}
                </span>
                <span dir="auto" className={styles.text} data-chat-line>
                  {text}
                </span>
              </p>
              {player !== you && (
                <IconButton
                  icon="flag"
                  label={t`Report this message`}
                  onClick={() => setReported({ id, text })}
                />
              )}
            </div>
          </Fragment>
        ))}
        {remark && <p className={styles.note}>{remark}</p>}
      </div>
      {reported && (
        <ReportDialog
          username={opponent.username}
          about={{ gameId: chat.gameId, messageId: reported.id }}
          quote={reported.text}
          onClose={() => setReported(null)}
        />
      )}
    </>
  );
}
