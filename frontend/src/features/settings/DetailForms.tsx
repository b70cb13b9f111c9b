import type { Me } from '../../api/types';
import { Field } from '../../ui/Field';
import { PasswordField } from '../accounts/PasswordField';
import { ChangeForm } from './ChangeForm';

function CurrentPassword({ error }: { error: string | undefined }) {
  return (
    <PasswordField
      label="Current password"
      name="currentPassword"
      autoComplete="current-password"
      error={error}
    />
  );
}

export function DisplayNameForm({ user }: { user: Me }) {
  return (
    <ChangeForm title="Name" fields={['displayName']} submitLabel="Save name" done="Saved.">
      {(errors) => (
        <Field
          label="Display name"
          name="displayName"
          dir="auto"
          autoComplete="nickname"
          autoCapitalize="words"
          defaultValue={user.displayName ?? ''}
          hint="Shown beside your username. Leave it empty to have none."
          error={errors.displayName}
        />
      )}
    </ChangeForm>
  );
}

export function EmailForm({ user }: { user: Me }) {
  return (
    <ChangeForm
      title="Email"
      fields={['email', 'currentPassword']}
      submitLabel="Change email"
      done="Changed."
    >
      {(errors) => (
        <>
          <Field
            label="Email address"
            name="email"
            inputMode="email"
            autoComplete="email"
            required
            defaultValue={user.email ?? ''}
            hint="For signing in. Other players never see it."
            error={errors.email}
          />
          <CurrentPassword error={errors.currentPassword} />
        </>
      )}
    </ChangeForm>
  );
}

export function PasswordForm({ user }: { user: Me }) {
  return (
    <ChangeForm
      title="Password"
      fields={['password', 'currentPassword']}
      submitLabel="Change password"
      done="Changed. Your other devices are signed out."
    >
      {(errors) => (
        <>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autoComplete="username" value={user.username} />
          <CurrentPassword error={errors.currentPassword} />
          <PasswordField
            label="New password"
            autoComplete="new-password"
            hint="At least 8 characters."
            error={errors.password}
          />
        </>
      )}
    </ChangeForm>
  );
}
