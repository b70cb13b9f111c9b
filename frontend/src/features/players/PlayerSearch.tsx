import { plural, t } from '@lingui/core/macro';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { Field } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { PlayerList } from './PlayerList';
import { useSearchInAddress } from './useSearchInAddress';

const MOST_FOUND = 20;

export function PlayerSearch() {
  const { search, submit, field } = useSearchInAddress('/players');
  const found = useQuery({
    queryKey: ['players', search],
    queryFn: async () =>
      (await unwrap(api.GET('/users', { params: { query: { search, limit: MOST_FOUND } } }))).items,
    enabled: search !== '',
    placeholderData: keepPreviousData,
    meta: { sameForEveryone: true },
  });
  const count = search ? found.data?.length : undefined;

  return (
    <>
      <Form role="search" onSubmit={submit}>
        <Field
          type="search"
          label={t`Find a player`}
          placeholder={t`The start of a username`}
          autoComplete="off"
          enterKeyHint="search"
          {...field}
        />
      </Form>
      <p className="visually-hidden" aria-live="polite">
        {count !== undefined && plural(count, { one: '# player found', other: '# players found' })}
      </p>
      {search && (
        <Section title={t`Found`}>
          <PlayerList query={found} watched={0} empty={t`No username begins that way.`} />
        </Section>
      )}
    </>
  );
}
