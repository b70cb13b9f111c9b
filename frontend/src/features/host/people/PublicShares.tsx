import { t } from '@lingui/core/macro';
import { Section } from '../../../ui/Page';
import { ShareList } from '../../shares/ShareList';
import { ClearShareButton } from './ClearShareButton';

export function PublicShares({ username }: { username: string }) {
  return (
    <Section title={t`Shared replays`}>
      <ShareList username={username} action={({ code }) => <ClearShareButton code={code} />} />
    </Section>
  );
}
