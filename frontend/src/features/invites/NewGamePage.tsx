import { i18n } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useMyActivity } from '../../api/activity';
import { currentPath } from '../../api/basePath';
import { api, unwrap } from '../../api/client';
import { ensureIdentity, useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import { SCORED } from '../../api/variants';
import { placeError } from '../../ui/formErrors';
import { MoreOptions } from '../../ui/MoreOptions';
import { Page, PageHeading } from '../../ui/Page';
import { useGoToGame } from '../../ui/useGoToGame';
import { useTitle } from '../../ui/useTitle';
import { joinSentences } from '../../ui/words';
import { useReturnPath } from '../accounts/returnPath';
import { DaysChoice } from './DaysChoice';
import {
  CHALLENGE_DAYS,
  DEFAULT_FORM,
  effectOfVariant,
  fitToOpponent,
  formFromQuery,
  readSettings,
  lastGame,
  type GameRequest,
  type SettingsForm,
} from './gameSettings';
import type { Faults } from './readTerms';
import { SettingsChoices } from './SettingsChoices';
import { SetupForm } from './SetupForm';
import { RatingChoice, StakesChoices } from './StakesChoices';
import { FASTEST_CLOCK } from './terms';
import { LengthChoice, RangeChoice } from './TermsChoices';
import { useBotPlays } from './useBotPlays';
import { VariantChoices } from './VariantChoices';
import { asksForVariant } from './variantForm';

const SUBMIT_LABELS = {
  link: msg`Create invite link`,
  username: msg`Send invite`,
  computer: msg`Start the game`,
  open: msg`Post the challenge`,
};

const TITLES = {
  link: msg`Play a friend`,
  username: msg`Play a friend`,
  computer: msg`Play the computer`,
  open: msg`Leave a challenge`,
};

async function createGame(body: GameRequest) {
  await ensureIdentity();
  return unwrap(api.POST('/games', { body }));
}

function NewGame({ search }: { search: string }) {
  const { user } = useSession();
  const { guests, mustSignIn } = useAccess();
  const searching = useMyActivity()?.queue?.status === 'waiting';
  const returnPath = useReturnPath();
  const goToGame = useGoToGame();
  const [typed, setTyped] = useState(() => formFromQuery(new URLSearchParams(search)));
  const form = fitToOpponent(typed);
  const botPlays = useBotPlays(form);
  // The choice of a rated game is kept for the next game with a person.
  const asked: SettingsForm = botPlays ? { ...typed, stakes: 'casual' } : typed;
  const [faults, setFaults] = useState<Faults>({});
  const create = useMutation({
    mutationFn: async (request: GameRequest) => {
      const from = currentPath();
      const game = await createGame(request);
      // A search may have taken this tab to a running clock in the meantime.
      if (currentPath() === from) goToGame(game.id);
    },
  });
  const refusal = placeError(create.error, ['username']);
  const title = i18n._(TITLES[form.opponent]);
  const open = form.opponent === 'open';
  const variant = asksForVariant(form);
  const scoringFault = SCORED.some((field) => field in faults);
  useTitle(title);

  function intro() {
    if (open) {
      const days = Number(form.challengeDays);
      return joinSentences([
        t`Anyone can take it from the start page for 7 days, even while you are away.`,
        form.clock === 'slow'
          ? plural(days, {
              one: 'You each have # day per move.',
              other: 'You each have # days per move.',
            })
          : t`The game is untimed.`,
      ]);
    }
    if (form.opponent === 'computer') return t`Choose how to play. The game starts at once.`;
    return guests
      ? t`Choose how to play, then send the invite. Your friend needs no account to join by link.`
      : t`Choose how to play, then send the invite.`;
  }

  function change(part: Partial<SettingsForm>) {
    // Editing a clock that was fitted to this opponent makes it the user's own.
    const refitted = typed.clock === FASTEST_CLOCK && form.clock === 'custom' && !part.opponent;
    setTyped({ ...(refitted ? form : typed), ...part });
    setFaults({});
    if (create.isError) create.reset();
  }

  function submit() {
    const settings = readSettings(asked, user);
    setFaults(settings.faults);
    if (Object.keys(settings.faults).length > 0) return;
    lastGame.keep(typed);
    create.mutate(settings.request);
  }

  const endsSearch = searching && form.clock !== 'untimed' && form.clock !== 'slow';
  if (mustSignIn) return <Navigate to="/login" state={returnPath} replace />;
  return (
    <Page width="medium">
      <PageHeading title={title}>{intro()}</PageHeading>
      <SetupForm
        onSubmit={submit}
        notes={[
          endsSearch && t`When a timed game starts, your search for an opponent ends.`,
          effectOfVariant(asked, user),
        ]}
        error={refusal.elsewhere}
        busy={create.isPending || create.isSuccess}
        submitLabel={i18n._(SUBMIT_LABELS[form.opponent])}
      >
        {open ? (
          <>
            <LengthChoice form={form} faults={faults} onChange={change} />
            <MoreOptions
              startOpen={
                variant ||
                form.range !== 'any' ||
                form.stakes === 'rated' ||
                form.challengeDays !== DEFAULT_FORM.challengeDays
              }
              needed={'minRating' in faults || 'maxRating' in faults || scoringFault}
            >
              <DaysChoice
                options={CHALLENGE_DAYS}
                value={form.challengeDays}
                onChange={(challengeDays) => change({ challengeDays })}
              />
              <RatingChoice form={form} botPlays={botPlays} onChange={change} />
              <RangeChoice form={form} faults={faults} onChange={change} />
              <VariantChoices form={form} faults={faults} onChange={change} />
            </MoreOptions>
          </>
        ) : (
          <>
            <SettingsChoices form={form} faults={{ ...refusal.at, ...faults }} onChange={change} />
            <StakesChoices form={form} botPlays={botPlays} onChange={change} />
            <MoreOptions startOpen={variant} needed={scoringFault}>
              <VariantChoices form={form} faults={faults} onChange={change} />
            </MoreOptions>
          </>
        )}
      </SetupForm>
    </Page>
  );
}

export function NewGamePage() {
  const { search } = useLocation();
  // Keyed, since a toast can link to this screen from this screen.
  return <NewGame key={search} search={search} />;
}
