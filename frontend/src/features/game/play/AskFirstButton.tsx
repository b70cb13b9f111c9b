import { useState, type ComponentProps } from 'react';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'busy'> {
  label: string;
  question: string;
  consequence: string;
  onConfirm: () => void;
}

/** A button that ends the game, once its player has said so twice. */
export function AskFirstButton({ label, question, consequence, onConfirm, ...look }: Props) {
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
          cancelLabel="Keep playing"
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
