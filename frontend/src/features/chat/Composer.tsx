import { i18n } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { api, hasCode, unwrap } from '../../api/client';
import { refreshUser, useSession } from '../../api/session';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { useDraft } from '../../ui/useDraft';
import styles from './Composer.module.css';
import { Silenced } from './Silenced';

const PHRASES = [msg`Good luck`, msg`Sneaky!`, msg`Well played`, msg`Good game`];
const MOST_CHARACTERS = 500;
const COUNTED_FROM = 400;

export function Composer({ gameId }: { gameId: string }) {
  const { user } = useSession();
  const countId = useId();
  const { field, discard, restore } = useDraft(['chat', gameId]);
  const draft = field.value;
  const send = useMutation({
    // Not by the socket, where a message whose answer was lost could not safely be sent again.
    mutationFn: (text: string) =>
      unwrap(api.POST('/games/{id}/chat', { params: { path: { id: gameId } }, body: { text } })),
    // One at a time, so that they arrive in order.
    scope: { id: 'chat' },
    onError: (error) => {
      if (hasCode(error, 'silenced')) refreshUser();
    },
  });
  // In code points, as the server counts: `maxLength` would take an emoji for two.
  const length = Array.from(draft.trim()).length;
  const limit = MOST_CHARACTERS;
  const tooLong = length > MOST_CHARACTERS;
  const counted = length >= COUNTED_FROM;

  function sendDraft() {
    discard();
    send.mutate(draft.trim(), { onError: () => restore(draft) });
  }

  if (user?.silenced) return <Silenced />;
  return (
    <>
      <div className={styles.phrases} role="group" aria-label={t`Quick messages`}>
        {PHRASES.map((phrase) => i18n._(phrase)).map((phrase) => (
          <Button
            key={phrase}
            size="small"
            busy={send.isPending}
            onClick={() => send.mutate(phrase)}
          >
            {phrase}
          </Button>
        ))}
      </div>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          sendDraft();
        }}
      >
        <input
          aria-label={t`Message`}
          aria-invalid={tooLong}
          aria-describedby={counted ? countId : undefined}
          placeholder={t`Say something`}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => {
            field.onChange(event);
            if (send.isError) send.reset();
          }}
        />
        <Button type="submit" variant="primary" size="small" busy={length === 0 || tooLong}>
          <Trans>Send</Trans>
        </Button>
      </form>
      {counted && (
        <p id={countId} className={styles.count} data-too-long={tooLong}>
          {tooLong
            ? plural(limit, { other: `Too long: ${length} of # characters` })
            : plural(limit, { other: `${length} of # characters` })}
        </p>
      )}
      <InlineError error={send.error} />
    </>
  );
}
