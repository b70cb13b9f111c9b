import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useSite } from '../../api/site';
import type { Me } from '../../api/types';
import { Field } from '../../ui/Field';
import { emailHint } from '../accounts/emailHint';
import { PasswordField } from '../accounts/PasswordField';
import { ChangeForm } from './ChangeForm';
import { Verification } from './Verification';

function CurrentPassword({ error }: { error: string | undefined }) {
  return (
    <PasswordField
      label={t`Current password`}
      name="currentPassword"
      autoComplete="current-password"
      error={error}
    />
  );
}

export function DisplayNameForm({ user }: { user: Me }) {
  return (
    <ChangeForm
      title={t`Name`}
      fields={['displayName']}
      submitLabel={t`Save name`}
      done={t`Saved.`}
    >
      {(errors) => (
        <Field
          label={t`Display name`}
          name="displayName"
          dir="auto"
          autoComplete="nickname"
          autoCapitalize="words"
          defaultValue={user.displayName ?? ''}
          hint={
            user.silenced
              ? t`The host has silenced you, so you can remove it but not choose another.`
              : t`Shown beside your username. Leave it empty to have none.`
          }
          error={errors.displayName}
        />
      )}
    </ChangeForm>
  );
}

export function EmailForm({ user }: { user: Me }) {
  const site = useSite().data;
  const { email, emailVerified } = user;
  return (
    <ChangeForm
      title={t`Email`}
      fields={['email', 'currentPassword']}
      submitLabel={email ? t`Change email` : t`Add email`}
      done={t`Changed.`}
      notice={site?.mail && email && !emailVerified && <Verification key={email} email={email} />}
    >
      {(errors) => (
        <>
          <Field
            label={t`Email address`}
            name="email"
            inputMode="email"
            autoComplete="email"
            required
            defaultValue={user.email ?? ''}
            hint={emailVerified ? t`Verified. Other players never see it.` : emailHint(site)}
            error={errors.email}
          />
          {user.hasPassword && <CurrentPassword error={errors.currentPassword} />}
        </>
      )}
    </ChangeForm>
  );
}

export function PasswordForm({ user }: { user: Me }) {
  const [hadPassword] = useState(user.hasPassword);
  return (
    <ChangeForm
      title={t`Password`}
      fields={['password', 'currentPassword']}
      submitLabel={user.hasPassword ? t`Change password` : t`Set a password`}
      done={
        hadPassword
          ? t`Changed. Your other devices are signed out.`
          : t`Saved. Your other devices are signed out.`
      }
    >
      {(errors) => (
        <>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autoComplete="username" value={user.username} />
          {user.hasPassword && <CurrentPassword error={errors.currentPassword} />}
          <PasswordField
            label={t`New password`}
            autoComplete="new-password"
            hint={t`At least 8 characters.`}
            error={errors.password}
          />
        </>
      )}
    </ChangeForm>
  );
}
