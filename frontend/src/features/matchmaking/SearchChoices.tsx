import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useSession } from '../../api/session';
import { Choice } from '../../ui/Choice';
import { whyNeverRated, type Faults } from '../invites/readTerms';
import { ClockChoice, LengthChoice, RangeChoice } from '../invites/TermsChoices';
import { VariantChoices } from '../invites/VariantChoices';
import type { SearchForm } from './searchForm';

interface Props {
  form: SearchForm;
  faults: Faults;
  onChange: (change: Partial<SearchForm>) => void;
}

const HINTS = {
  either: msg`Rated, unless you meet a guest or someone who wants a casual game.`,
  casual: msg`No rating changes.`,
  rated: msg`You meet only those with whom the game would be rated.`,
  exact: msg`You meet only those who chose the same clock.`,
  flexible: msg`You also meet flexible players with half to twice your time. The earlier search sets the clock.`,
};

export function SearchChoices(props: Props) {
  const { form, onChange } = props;
  const obstacle = whyNeverRated(form, useSession().user);
  return (
    <>
      <ClockChoice {...props} />
      {form.clock !== 'untimed' && (
        <Choice
          legend={t`Other clocks`}
          value={form.clocks}
          onChange={(clocks) => onChange({ clocks })}
          hint={i18n._(HINTS[form.clocks])}
          options={[
            { value: 'exact', label: t`Only mine` },
            { value: 'flexible', label: t`Flexible` },
          ]}
        />
      )}
      <LengthChoice {...props} />
      <Choice
        legend={t`Rating`}
        value={obstacle ? 'casual' : form.stakes}
        onChange={(stakes) => onChange({ stakes })}
        hint={obstacle ?? i18n._(HINTS[form.stakes])}
        options={[
          { value: 'either', label: t`Either`, disabled: obstacle !== null },
          { value: 'casual', label: t`Casual` },
          { value: 'rated', label: t`Rated`, disabled: obstacle !== null },
        ]}
      />
      <RangeChoice {...props} />
      <VariantChoices {...props} />
    </>
  );
}
