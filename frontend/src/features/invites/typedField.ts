import type { Faults, NumberField } from './readTerms';
import type { TermsForm } from './terms';

export interface TermsProps {
  form: TermsForm;
  faults: Faults;
  onChange: (change: Partial<TermsForm>) => void;
}

/** The props that tie a `Field` to one of the form's numbers. */
export function typed({ form, faults, onChange }: TermsProps, field: NumberField) {
  return {
    value: form[field],
    error: faults[field],
    autoComplete: 'off',
    inputMode: field === 'startingSeconds' ? 'decimal' : 'numeric',
    onChange: (event: { target: HTMLInputElement }) => onChange({ [field]: event.target.value }),
  } as const;
}
