import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useSession } from '../../api/session';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Form } from '../../ui/Form';
import { InlineError } from '../../ui/InlineError';
import { Page, PageHeading } from '../../ui/Page';
import { useTitle } from '../../ui/useTitle';
import styles from './AccountForm.module.css';
import { useReturnPath } from './returnPath';

interface Props {
  title: string;
  /** In place of the title, which then only names the tab. */
  heading?: string;
  intro: ReactNode;
  submitLabel: string;
  busy: boolean;
  error: unknown;
  onSubmit: (valueOf: (field: string) => string) => void;
  footer: ReactNode;
  /** Another way to the same end, under the form. */
  otherWay?: ReactNode;
  /** Stays for a user who has an account. */
  forAnyone?: boolean;
  children: ReactNode;
}

/** The frame of each way in. It sends anyone with an account back where they came from. */
export function AccountForm(props: Props) {
  const { title, intro, submitLabel, busy, error, onSubmit, footer, otherWay, children } = props;
  const { user } = useSession();
  const returnPath = useReturnPath();
  useTitle(title);

  if (user && !user.guest && !props.forAnyone) return <Navigate to={returnPath} replace />;
  return (
    <Page width="narrow">
      <PageHeading title={props.heading ?? title}>{intro}</PageHeading>
      <Card>
        <Form className={styles.form} onSubmit={onSubmit}>
          {children}
          <InlineError error={error} />
          <Button type="submit" variant="primary" size="large" busy={busy}>
            {submitLabel}
          </Button>
        </Form>
        {otherWay}
      </Card>
      <p className={styles.footer}>{footer}</p>
    </Page>
  );
}
