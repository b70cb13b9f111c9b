import type { PLAN_FIELDS, PlanProps } from './planForm';

/** The props that tie a `Field` to one of the form's texts. */
export function planField(
  { form, faults, onChange }: PlanProps,
  field: (typeof PLAN_FIELDS)[number],
) {
  return {
    value: form[field],
    error: faults[field],
    autoComplete: 'off',
    onChange: (event: { target: HTMLInputElement }) => onChange({ [field]: event.target.value }),
  };
}
