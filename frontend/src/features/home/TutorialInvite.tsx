import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { createPreference } from '../../api/preference';
import { useSession } from '../../api/session';
import { LinkCard } from './LinkCard';

// Stored locally, so the home page need not wait for the session and then shift its layout.
const hasPlayed = createPreference('has-played', ['no', 'yes']);

/** The way into the tutorial, for someone who has not played here yet. */
export function TutorialInvite() {
  const { user } = useSession();
  const [newcomer] = useState(() => !user && hasPlayed.get() === 'no');
  useEffect(() => {
    if (user) hasPlayed.set('yes');
  }, [user]);

  if (!newcomer) return null;
  return (
    <LinkCard
      to="/learn"
      tile="flower"
      title={t`New here? Learn by playing`}
      detail={t`Five minutes, on the real board`}
    />
  );
}
