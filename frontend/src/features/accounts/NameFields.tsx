import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { Field } from '../../ui/Field';

type Props = Pick<ComponentProps<typeof Field>, 'error' | 'defaultValue'>;

const FIRST_FIELD = { autoComplete: 'username', required: true, autoFocus: true };

/** Names an account that exists. */
export function LoginField(props: Props) {
  return <Field {...FIRST_FIELD} {...props} label={t`Username or email`} name="login" />;
}

export function NewUsernameField(props: Props) {
  return (
    <Field
      {...FIRST_FIELD}
      {...props}
      label={t`Username`}
      name="username"
      hint={t`3 to 20 letters, digits or underscores.`}
    />
  );
}
