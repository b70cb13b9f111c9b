import { t } from '@lingui/core/macro';
import { api, unwrap } from '../../../api/client';
import { usePages } from '../../../api/pages';
import { HOST_LISTS } from '../../../api/reports';
import { Field } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import { PlayerName } from '../../../ui/PlayerName';
import { Row, Rows } from '../../../ui/Rows';
import { useTitle } from '../../../ui/useTitle';
import { useSearchInAddress } from '../../players/useSearchInAddress';
import { memberPath } from '../hostApi';
import { activityOf, standingOf } from './standing';

const PAGE_SIZE = 30;

export function People() {
  useTitle(t`People`);
  const { search, submit, field } = useSearchInAddress('/host/people');
  const members = usePages([HOST_LISTS, 'people', search], (cursor) => {
    const query = { search: search || undefined, cursor, limit: PAGE_SIZE };
    return unwrap(api.GET('/host/users', { params: { query } }));
  });
  return (
    <>
      <Form role="search" onSubmit={submit}>
        <Field
          type="search"
          label={t`Find a user`}
          placeholder={t`Part of a name or an email address`}
          autoComplete="off"
          enterKeyHint="search"
          {...field}
        />
      </Form>
      <Section title={search ? t`Found` : t`Newest first`}>
        <PagedList pages={members} empty={t`Nobody matches that.`}>
          {(items) => (
            <Rows>
              {items.map((member) => (
                <Row
                  key={member.user.id}
                  to={memberPath(member.user.username)}
                  title={<PlayerName user={member.user} />}
                  facts={[...standingOf(member), ...activityOf(member)]}
                />
              ))}
            </Rows>
          )}
        </PagedList>
      </Section>
    </>
  );
}
