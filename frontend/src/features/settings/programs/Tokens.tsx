import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { PersonalToken } from '../../../api/types';
import { AskFirstButton } from '../../../ui/AskFirstButton';
import { InlineError } from '../../../ui/InlineError';
import { Section } from '../../../ui/Page';
import { PagedList } from '../../../ui/PagedList';
import { RelativeTime } from '../../../ui/RelativeTime';
import { Row, Rows } from '../../../ui/Rows';
import { NewToken } from './NewToken';
import { useRevokeToken, useTokens } from './tokenApi';

function TokenRow({ token: { id, name, scopes, lastUsedAt } }: { token: PersonalToken }) {
  const revoke = useRevokeToken(id);
  const timeAgo = lastUsedAt && <RelativeTime time={lastUsedAt} />;
  return (
    <Row
      title={
        <strong>
          <bdi>{name}</bdi>
        </strong>
      }
      facts={[
        scopes.includes('play') ? t`Read and play` : t`Read only`,
        timeAgo ? <Trans key="used">Last used {timeAgo}</Trans> : t`Never used`,
      ]}
    >
      <AskFirstButton
        size="small"
        label={t`Revoke`}
        question={t`Revoke this token?`}
        consequence={t`Any program that uses “${name}” is cut off at once. This cannot be undone.`}
        busy={revoke.isPending}
        onConfirm={() => revoke.mutate()}
      />
      <InlineError error={revoke.error} />
    </Row>
  );
}

export function Tokens() {
  const tokens = useTokens();
  return (
    <Section title={t`Personal tokens`}>
      <NewToken />
      {tokens.data?.length !== 0 && (
        <PagedList pages={tokens} empty={null}>
          {(items) => (
            <Rows>
              {items.map((token) => (
                <TokenRow key={token.id} token={token} />
              ))}
            </Rows>
          )}
        </PagedList>
      )}
    </Section>
  );
}
