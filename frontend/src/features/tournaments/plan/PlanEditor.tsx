import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { tournamentPath } from '../../../api/games';
import { serverNow } from '../../../api/serverClock';
import type { Me, Tournament } from '../../../api/types';
import { SCORED } from '../../../api/variants';
import { placeError } from '../../../ui/formErrors';
import { MoreOptions } from '../../../ui/MoreOptions';
import { useDraft } from '../../../ui/useDraft';
import { SetupForm } from '../../invites/SetupForm';
import { asksForVariant } from '../../invites/variantForm';
import { useSavePlan } from '../tournamentApi';
import { ExtraChoices } from './ExtraChoices';
import { MainChoices } from './MainChoices';
import { PLAN_FIELDS, readPlan, type PlanFaults, type PlanForm } from './planForm';

const EXTRA_FIELDS = [...SCORED, 'stages', 'breakSeconds', 'prizes'];

interface Props {
  user: Me;
  /** The tournament to change, unless it is a new one. */
  before?: Tournament;
  begin: () => PlanForm;
}

export function PlanEditor({ user, before, begin }: Props) {
  const navigate = useNavigate();
  const save = useSavePlan(before?.id);
  const [chosen, setChosen] = useState(begin);
  const name = useDraft(['tournament-name', before?.id ?? ''], chosen.name);
  const prizes = useDraft(['tournament-prizes', before?.id ?? ''], chosen.prizes);
  const form = { ...chosen, name: name.field.value, prizes: prizes.field.value };
  const [ownFaults, setOwnFaults] = useState<PlanFaults>({});
  const refusal = placeError(save.error, PLAN_FIELDS);
  const faults = { ...refusal.at, ...ownFaults };

  function change(part: Partial<PlanForm>) {
    if (part.name !== undefined) name.set(part.name);
    if (part.prizes !== undefined) prizes.set(part.prizes);
    setChosen({ ...form, ...part });
    setOwnFaults({});
    if (save.isError) save.reset();
  }

  function submit() {
    const plan = readPlan(form, user, serverNow(), before);
    setOwnFaults(plan.faults);
    if (Object.keys(plan.faults).length > 0) return;
    save.mutate(plan.request, {
      onSuccess({ id }) {
        name.discard();
        prizes.discard();
        void navigate(tournamentPath(id), { replace: true });
      },
    });
  }

  const losesRating = form.rated && asksForVariant(form);
  const fields = { form, faults, onChange: change };
  return (
    <SetupForm
      noValidate
      onSubmit={submit}
      notes={[losesRating && t`A variant is never rated, so this tournament will be casual.`]}
      error={refusal.elsewhere}
      busy={save.isPending || save.isSuccess}
      submitLabel={before ? t`Save the changes` : t`Create the tournament`}
    >
      <MainChoices {...fields} />
      <MoreOptions
        startOpen={before !== undefined || form.prizes !== ''}
        needed={EXTRA_FIELDS.some((field) => field in faults)}
      >
        <ExtraChoices {...fields} user={user} />
      </MoreOptions>
    </SetupForm>
  );
}
