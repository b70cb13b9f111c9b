import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { TextArea } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { Quote } from '../../ui/Quote';
import { useDraft } from '../../ui/useDraft';

/** What a report is about, of which the server keeps a copy with it. */
export interface Subject {
  gameId?: string;
  messageId?: string;
  shareCode?: string;
}

interface Props {
  username: string;
  about?: Subject;
  /** The message that is reported. */
  quote?: string;
  onClose: () => void;
}

export function ReportDialog({ username, about, quote, onClose }: Props) {
  const draft = useDraft(['report', username]);
  const report = useMutation({
    mutationFn: (reason: string) =>
      unwrap(api.POST('/reports', { body: { username, reason, ...about } })),
    onSuccess: draft.discard,
  });
  const errors = placeError(report.error, ['reason']);

  if (report.isSuccess) {
    return (
      <Dialog
        key="sent"
        title={t`Report sent`}
        description={t`Thank you. Whoever runs this site can now read it.`}
        onClose={onClose}
      >
        <DialogActions>
          <Button onClick={onClose}>
            <Trans>Close</Trans>
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t`Report ${username}`}
      description={t`This goes to whoever runs this site. The player is not told.`}
      onClose={onClose}
    >
      {quote && <Quote text={quote} />}
      <Form onSubmit={(valueOf) => report.mutate(valueOf('reason'))}>
        <TextArea
          label={t`What happened?`}
          name="reason"
          required
          {...draft.field}
          error={errors.at.reason}
        />
        <InlineError error={errors.elsewhere} />
        <DialogActions>
          <Button onClick={onClose}>
            <Trans>Cancel</Trans>
          </Button>
          <Button type="submit" variant="primary" busy={report.isPending}>
            <Trans>Send report</Trans>
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
