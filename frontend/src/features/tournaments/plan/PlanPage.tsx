import { t } from '@lingui/core/macro';
import { useParams } from 'react-router';
import { tournamentPath } from '../../../api/games';
import { serverNow } from '../../../api/serverClock';
import { useSession } from '../../../api/session';
import type { Me, Tournament } from '../../../api/types';
import { AwaitingServer } from '../../../ui/AwaitingServer';
import { ButtonLink } from '../../../ui/Button';
import { Message } from '../../../ui/Message';
import { Page, PageHeading } from '../../../ui/Page';
import { useTitle } from '../../../ui/useTitle';
import { AccountButtons } from '../../accounts/AccountButtons';
import { WithSite } from '../../variants/WithSite';
import { mayOrganise } from '../live';
import { WithTournament } from '../WithTournament';
import { formOf } from './formOf';
import { PlanEditor } from './PlanEditor';
import { blankForm } from './planForm';

function Edit({ tournament, user }: { tournament: Tournament; user: Me }) {
  const isTheirs = mayOrganise(tournament, user);
  if (!isTheirs || tournament.status !== 'scheduled') {
    return (
      <Message
        title={t`This tournament cannot be edited`}
        actions={
          <ButtonLink to={tournamentPath(tournament.id)}>{t`Back to the tournament`}</ButtonLink>
        }
      >
        {isTheirs ? t`It has begun, or is over.` : t`Only its organiser can change it.`}
      </Message>
    );
  }
  return (
    <Page width="medium">
      <PageHeading title={t`Edit the tournament`}>{t`Those who have joined stay in.`}</PageHeading>
      <WithSite>
        {({ standardGame }) => (
          <PlanEditor
            user={user}
            before={tournament}
            begin={() => formOf(tournament, standardGame)}
          />
        )}
      </WithSite>
    </Page>
  );
}

/** Makes a tournament, or edits the one in the address. */
export function PlanPage() {
  const { id } = useParams();
  const { user, loading } = useSession();
  useTitle(id ? t`Edit the tournament` : t`Organise a tournament`);

  if (loading) return <AwaitingServer />;
  if (!user || user.guest) {
    return (
      <Message title={t`Organising needs an account`} actions={<AccountButtons size="regular" />}>
        {t`Entrants rely on a tournament’s organiser, so a guest cannot be one.`}
      </Message>
    );
  }
  if (id)
    return (
      <WithTournament id={id}>
        {({ tournament }) => <Edit tournament={tournament} user={user} />}
      </WithTournament>
    );
  return (
    <Page width="medium">
      <PageHeading title={t`Organise a tournament`}>
        {t`Name it, then share its link. You can change anything until it starts.`}
      </PageHeading>
      <PlanEditor user={user} begin={() => blankForm(serverNow())} />
    </Page>
  );
}
