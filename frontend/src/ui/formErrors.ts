import { ApiError, errorMessage } from '../api/client';

/** Puts an error at the field that it names (`opponent.username` is `username`), else on the form. */
export function placeError<const Name extends string>(error: unknown, fields: readonly Name[]) {
  const named = error instanceof ApiError ? error.field?.split('.').at(-1) : undefined;
  const field = fields.find((name) => name === named);
  const at: Partial<Record<Name, string>> = {};
  if (field) at[field] = errorMessage(error);
  return { at, elsewhere: field ? null : error };
}
