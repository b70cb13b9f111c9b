import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import { whyNoPush } from './push';
import { usePush } from './usePush';

/** Points to push, where it could be turned on and is not. */
export function PushHint() {
  if (usePush().data !== false || whyNoPush()) return null;
  return (
    <p className="side-note">
      <Trans>
        To hear of your turn while this site is closed, <Link to="/settings">turn on push</Link>.
      </Trans>
    </p>
  );
}
