import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { InlineError } from '../../../ui/InlineError';
import { readListsAgain } from '../hostApi';

export function ClearShareButton({ code }: { code: string }) {
  const clear = useMutation({
    mutationFn: () => unwrap(api.DELETE('/host/shares/{code}', { params: { path: { code } } })),
    onSettled: readListsAgain,
  });
  return (
    <>
      <AskFirstButton
        size="small"
        label={t`Clear share`}
        question={t`Clear this shared replay?`}
        consequence={t`Its link stops opening for everyone, and its notes are lost. The game itself stays. This cannot be undone.`}
        busy={clear.isPending}
        onConfirm={() => clear.mutate()}
      />
      <InlineError error={clear.error} />
    </>
  );
}
