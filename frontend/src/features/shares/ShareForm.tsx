import { useState } from 'react';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { DialogActions } from '../../ui/Dialog';
import { Field, TextArea } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { placeError } from '../../ui/formErrors';
import { InlineError } from '../../ui/InlineError';
import { capitalized } from '../../ui/words';
import type { ShareDetails } from './shareApi';
import { momentOf } from './words';

const VISIBILITIES = [
  { value: 'private', label: 'Private' },
  { value: 'public', label: 'Public' },
] as const;

const VISIBILITY_HINTS = {
  private: 'Only for people who have the link.',
  public: 'Also listed on your profile.',
};

interface Props {
  details: ShareDetails;
  /** The turn on the board, which the link may open at. */
  turn: number;
  submitLabel: string;
  saving: { isPending: boolean; error: unknown };
  onSubmit: (details: ShareDetails) => void;
  onCancel: () => void;
}

export function ShareForm({ details, turn, submitLabel, saving, onSubmit, onCancel }: Props) {
  const savedTurn = details.turnNumber ?? 1;
  // Autoplay may go on behind the dialog, and the options must hold still.
  const [turns] = useState([...new Set([1, savedTurn, turn])].sort((a, b) => a - b));
  const [opensAt, setOpensAt] = useState(savedTurn);
  const [visibility, setVisibility] = useState(details.visibility);
  const { at, elsewhere } = placeError(saving.error, ['title', 'description']);

  return (
    <Form
      onSubmit={(valueOf) =>
        onSubmit({
          title: valueOf('title').trim() || null,
          description: valueOf('description').trim() || null,
          turnNumber: opensAt === 1 ? null : opensAt,
          visibility,
        })
      }
    >
      <Field
        label="Title (optional)"
        name="title"
        dir="auto"
        autoComplete="off"
        autoCapitalize="sentences"
        spellCheck
        defaultValue={details.title ?? ''}
        error={at.title}
      />
      <TextArea
        label="Description (optional)"
        name="description"
        rows={2}
        defaultValue={details.description ?? ''}
        hint="Chat apps show both in the link’s preview."
        error={at.description}
      />
      {turns.length > 1 && (
        <Choice
          legend="The link opens at"
          options={turns.map((n) => ({ value: String(n), label: capitalized(momentOf(n)) }))}
          value={String(opensAt)}
          onChange={(value) => setOpensAt(Number(value))}
        />
      )}
      <Choice
        legend="Who can find it"
        options={VISIBILITIES}
        value={visibility}
        onChange={setVisibility}
        hint={VISIBILITY_HINTS[visibility]}
      />
      <InlineError error={elsewhere} />
      <DialogActions>
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" busy={saving.isPending}>
          {submitLabel}
        </Button>
      </DialogActions>
    </Form>
  );
}
