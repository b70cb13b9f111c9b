import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { request } from '../../api/socket';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import styles from './Composer.module.css';

const PHRASES = ['Good luck', 'Sneaky!', 'Well played', 'Good game'];
const MOST_CHARACTERS = 500;
const COUNTED_FROM = 400;

export function Composer({ gameId }: { gameId: string }) {
  const countId = useId();
  const [draft, setDraft] = useState('');
  const send = useMutation({
    mutationFn: (text: string) => request({ type: 'chat', gameId, text }),
  });
  // In code points, as the server counts: `maxLength` would take an emoji for two.
  const length = Array.from(draft.trim()).length;
  const tooLong = length > MOST_CHARACTERS;
  const counted = length >= COUNTED_FROM;

  function sendDraft() {
    setDraft('');
    send.mutate(draft.trim(), { onError: () => setDraft((since) => since || draft) });
  }

  return (
    <>
      <div className={styles.phrases} role="group" aria-label="Quick messages">
        {PHRASES.map((phrase) => (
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
          aria-label="Message"
          aria-invalid={tooLong}
          aria-describedby={counted ? countId : undefined}
          placeholder="Say something"
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => {
            setDraft(event.target.value);
            if (send.isError) send.reset();
          }}
        />
        <Button type="submit" variant="primary" size="small" busy={length === 0 || tooLong}>
          Send
        </Button>
      </form>
      {counted && (
        <p id={countId} className={styles.count} data-too-long={tooLong}>
          {tooLong && 'Too long: '}
          {length} of {MOST_CHARACTERS} characters
        </p>
      )}
      <InlineError error={send.error} />
    </>
  );
}
