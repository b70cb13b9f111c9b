import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { TextArea } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';

interface Props {
  username: string;
  gameId: string | undefined;
  onClose: () => void;
}

export function ReportDialog({ username, gameId, onClose }: Props) {
  const report = useMutation({
    mutationFn: (reason: string) =>
      unwrap(api.POST('/reports', { body: { username, reason, gameId } })),
  });
  const errors = placeError(report.error, ['reason']);

  if (report.isSuccess) {
    return (
      <Dialog
        key="sent"
        title="Report sent"
        description="Thank you. Whoever runs this site can now read it."
        onClose={onClose}
      >
        <DialogActions>
          <Button onClick={onClose}>Close</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={`Report ${username}`}
      description="This goes to whoever runs this site. The player is not told."
      onClose={onClose}
    >
      <Form onSubmit={(valueOf) => report.mutate(valueOf('reason'))}>
        <TextArea label="What happened?" name="reason" required error={errors.at.reason} />
        <InlineError error={errors.elsewhere} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={report.isPending}>
            Send report
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
