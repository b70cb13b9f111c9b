import { useState, type ComponentProps } from 'react';
import { Button } from './Button';
import { ConfirmDialog } from './ConfirmDialog';

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'busy'> {
  label: string;
  question: string;
  consequence: string;
  cancelLabel?: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone, which acts only once its question is answered. */
export function AskFirstButton(props: Props) {
  const { label, question, consequence, cancelLabel, onConfirm, ...look } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {label}…
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          confirmLabel={label}
          cancelLabel={cancelLabel}
          danger
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onConfirm();
          }}
        >
          {consequence}
        </ConfirmDialog>
      )}
    </>
  );
}
