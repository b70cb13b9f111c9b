import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';

interface Props {
  /** The live part is not the whole list. */
  hasMore: boolean;
  /** Mounted, and so fetched, only when asked for. */
  whole: ReactNode;
  children: ReactNode;
}

export function ShowAll({ hasMore, whole, children }: Props) {
  const [asked, setAsked] = useState(false);
  const open = asked && hasMore;
  return (
    <>
      {open && <p className="side-note">{t`The whole list does not update by itself.`}</p>}
      {open ? whole : children}
      {hasMore && (
        <Button onClick={() => setAsked(!open)}>{open ? t`Show fewer` : t`Show all`}</Button>
      )}
    </>
  );
}
