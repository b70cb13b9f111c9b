import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { LanguageChoice } from './LanguageChoice';

/** For a visitor, who has no Settings. */
export function LanguageButton() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="globe" label={t`Choose a language`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t`Choose a language`} onClose={close}>
          <LanguageChoice />
          <DialogActions>
            <Button variant="primary" onClick={close}>{t`Done`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
