import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import { useTopic } from '../../api/socket';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { InlineError } from '../../ui/InlineError';
import { Loading } from '../../ui/Loading';
import { BoardCard } from './BoardCard';
import styles from './Wall.module.css';

async function addBoard() {
  await ensureIdentity();
  return unwrap(api.POST('/tictactoe/boards'));
}

export function Wall() {
  const { frame, error } = useTopic('boards');
  const add = useMutation({ mutationFn: addBoard });

  if (!frame) return error ? <InlineError error={error} /> : <Loading />;
  return (
    <div className={styles.wall}>
      {/* A reset gives a board a new id. Keyed by place, it keeps the keyboard's focus. */}
      {frame.boards.map((board, index) => (
        <BoardCard key={board.place} board={board} number={index + 1} />
      ))}
      <div className={styles.add}>
        <Button busy={add.isPending} onClick={() => add.mutate()}>
          <Icon name="plus" /> <Trans>Add a board</Trans>
        </Button>
        <InlineError error={add.error} />
      </div>
    </div>
  );
}
