import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../../api/client';
import { ensureIdentity } from '../../api/session';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { Page, PageHeading } from '../../ui/Page';
import { useGoToGame } from '../../ui/useGoToGame';
import { useTitle } from '../../ui/useTitle';
import { DEFAULT_FORM, readSettings, type Faults, type GameRequest } from './gameSettings';
import styles from './NewGamePage.module.css';
import { SettingsChoices } from './SettingsChoices';

async function createGame(body: GameRequest) {
  await ensureIdentity();
  return unwrap(api.POST('/games', { body }));
}

export function NewGamePage() {
  useTitle('Play a friend');
  const goToGame = useGoToGame();
  const [form, setForm] = useState(DEFAULT_FORM);
  const [faults, setFaults] = useState<Faults>({});
  const create = useMutation({ mutationFn: createGame, onSuccess: (game) => goToGame(game.id) });
  const refusal = placeError(create.error, ['username']);

  return (
    <Page width="medium">
      <PageHeading title="Play a friend">
        Choose how to play, then send the invite. Your friend needs no account to join by link.
      </PageHeading>
      <Card>
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            const settings = readSettings(form);
            setFaults(settings.faults);
            if (Object.keys(settings.faults).length === 0) create.mutate(settings.request);
          }}
        >
          <SettingsChoices
            form={form}
            faults={{ ...refusal.at, ...faults }}
            onChange={(change) => {
              setForm({ ...form, ...change });
              setFaults({});
              if (create.isError) create.reset();
            }}
          />
          <InlineError error={refusal.elsewhere} />
          <Button
            type="submit"
            variant="primary"
            size="large"
            busy={create.isPending || create.isSuccess}
          >
            {form.opponent === 'link' ? 'Create invite link' : 'Send invite'}
          </Button>
        </form>
      </Card>
    </Page>
  );
}
