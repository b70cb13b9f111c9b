import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { queryClient } from '../../../api/queryClient';
import { DEFAULT_SITE_NAME, SITE_QUERY } from '../../../api/site';
import type { SiteText } from '../../../api/types';
import { Card } from '../../../ui/Card';
import { Field, TextArea } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { placeError } from '../../../ui/formErrors';
import { InlineError } from '../../../ui/InlineError';
import { Section } from '../../../ui/Page';
import { SubmitRow } from '../../../ui/SubmitRow';
import { useDraft } from '../../../ui/useDraft';

const FIELDS = ['name', 'notice'] as const;

export function SiteTextForm({ saved }: { saved: SiteText }) {
  const drafts = {
    name: useDraft(['site-name'], saved.name ?? ''),
    notice: useDraft(['site-notice'], saved.notice ?? ''),
  };
  const save = useMutation({
    mutationFn: (body: Partial<SiteText>) => unwrap(api.PATCH('/host/site', { body })),
    onSuccess: async (text) => {
      await queryClient.cancelQueries(SITE_QUERY);
      queryClient.setQueryData(SITE_QUERY.queryKey, (site) => site && { ...site, ...text });
      for (const field of FIELDS) drafts[field].discard();
    },
  });
  const errors = placeError(save.error, FIELDS);

  function submit() {
    // Only what was edited here, so as not to undo what another tab or host has saved.
    const changes: Partial<SiteText> = {};
    for (const field of FIELDS) {
      const { value } = drafts[field].field;
      if (value !== (saved[field] ?? '')) changes[field] = value;
    }
    save.mutate(changes);
  }

  return (
    <Section title={t`Name and notice`}>
      <Card>
        <Form
          onSubmit={submit}
          onChange={() => {
            if (!save.isPending) save.reset();
          }}
        >
          <Field
            label={t`The site’s name`}
            dir="auto"
            autoComplete="off"
            autoCapitalize="words"
            placeholder={DEFAULT_SITE_NAME}
            hint={t`Up to 40 characters. Anyone can see it, even without signing in.`}
            error={errors.at.name}
            {...drafts.name.field}
          />
          <TextArea
            label={t`Notice`}
            hint={t`Plain text for the top of the start page, up to 500 characters. Leave it empty to have none.`}
            error={errors.at.notice}
            {...drafts.notice.field}
          />
          <InlineError error={errors.elsewhere} />
          <SubmitRow label={t`Save`} saving={save} done={t`Saved.`} />
        </Form>
      </Card>
    </Section>
  );
}
