import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { useSite } from '../../../api/site';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import styles from '../AccountForm.module.css';
import { goToProvider, type Purpose } from './flow';

/** Signs in or up through the site's OpenID provider. Nothing if it has none. */
export function ContinueWith(purpose: Purpose) {
  const provider = useSite().data?.oidcName;
  const start = useMutation({
    mutationFn: () => unwrap(api.POST('/auth/oidc/start')),
    onSuccess: (started) => goToProvider(started, purpose),
  });

  if (!provider) return null;
  return (
    <div className={styles.otherWay}>
      <p className={styles.or}>
        <Trans comment="Between two ways to sign in.">or</Trans>
      </p>
      <Button size="large" busy={start.isPending} onClick={() => start.mutate()}>
        <Trans>Continue with {provider}</Trans>
      </Button>
      <InlineError error={start.error} />
    </div>
  );
}
