import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { updateAccount } from '../../api/account';
import type { Me } from '../../api/types';
import { Card } from '../../ui/Card';
import { Choice } from '../../ui/Choice';
import { InlineError } from '../../ui/InlineError';
import { Section } from '../../ui/Page';

const HINTS = {
  anyone: msg`Anyone who knows your username can invite you, unless you block them.`,
  registered: msg`Guests cannot invite you by name. You can still join their links.`,
  opponents: msg`Only people you have played can invite you by name. You can still join any link.`,
};

/** Saved as soon as it is chosen. */
export function WhoMayInvite({ user }: { user: Me }) {
  const save = useMutation({
    mutationFn: (invitesFrom: Me['invitesFrom']) => updateAccount({ invitesFrom }),
    // One at a time, so that the last choice is the one that stays.
    scope: { id: 'invitesFrom' },
  });
  const value = save.isPending ? save.variables : user.invitesFrom;
  return (
    <Section title={t`Invites`}>
      <Card>
        <Choice
          legend={t`Who may invite you`}
          options={[
            { value: 'anyone', label: t`Anyone` },
            { value: 'registered', label: t`No guests` },
            { value: 'opponents', label: t`Past opponents` },
          ]}
          value={value}
          onChange={save.mutate}
          hint={i18n._(HINTS[value])}
        />
        <InlineError error={save.error} />
      </Card>
    </Section>
  );
}
