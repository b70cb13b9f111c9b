import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { InlineError } from '../../../ui/InlineError';
import { LinkToPass } from '../../../ui/LinkToPass';
import { Section } from '../../../ui/Page';
import styles from '../Host.module.css';

/** For a member who has forgotten their password, and whom no mail reaches. */
export function ResetLink({ username }: { username: string }) {
  const make = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/host/users/{username}/reset-link', { params: { path: { username } } })),
    gcTime: 0,
  });
  return (
    <Section title={t`Forgotten password`}>
      <Card className={styles.stack}>
        <p>{t`Whoever opens a reset link can choose this account’s password, so send it to its owner alone. It works once, for a day, and ends any earlier one.`}</p>
        <div className={styles.buttons}>
          <Button
            size="small"
            busy={make.isPending}
            onClick={() => make.mutate()}
          >{t`Make a reset link`}</Button>
        </div>
        <InlineError error={make.error} />
        {make.data && (
          <LinkToPass label={t`Reset link`} path={`/reset-password#token=${make.data.token}`} />
        )}
      </Card>
    </Section>
  );
}
