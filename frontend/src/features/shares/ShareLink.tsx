import { t } from '@lingui/core/macro';
import { LinkToPass } from '../../ui/LinkToPass';
import { sharePath } from './shareApi';

export function ShareLink({ code }: { code: string }) {
  return <LinkToPass label={t`Link to this replay`} path={sharePath(code)} />;
}
