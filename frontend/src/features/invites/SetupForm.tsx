import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Form } from '../../ui/Form';
import { InlineError } from '../../ui/InlineError';
import styles from './SetupForm.module.css';

interface Props extends Pick<ComponentProps<typeof Form>, 'onSubmit' | 'noValidate' | 'children'> {
  /** Consequences of the choices, shown over the button. Those that do not apply are falsy. */
  notes: (string | false | null)[];
  error: unknown;
  busy: boolean;
  submitLabel: string;
}

/** The long form that sets up a game or a tournament. Its button stays in sight. */
export function SetupForm({ notes, error, busy, submitLabel, children, ...form }: Props) {
  return (
    <Card>
      <Form {...form} className={styles.form}>
        {children}
        <div className={styles.submit}>
          {notes.map(
            (note, index) =>
              note && (
                <p key={index} className="side-note" role="status">
                  {note}
                </p>
              ),
          )}
          <InlineError error={error} />
          <Button type="submit" variant="primary" size="large" busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Card>
  );
}

/** Two of the form's fields, side by side where there is room. */
export function Pair({ children }: { children: ReactNode }) {
  return <div className={styles.pair}>{children}</div>;
}
