import { useMutation } from '@tanstack/react-query';
import { Link, Navigate } from 'react-router';
import { register, useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import { Field } from '../../ui/Field';
import { placeError } from '../../ui/formErrors';
import { AccountForm } from './AccountForm';
import { PasswordField } from './PasswordField';
import { useReturnPath } from './returnPath';

export function RegisterPage() {
  const { user } = useSession();
  const { signUps } = useAccess();
  const returnPath = useReturnPath();
  const attempt = useMutation({ mutationFn: register });
  const errors = placeError(attempt.error, ['username', 'email', 'password', 'displayName']);

  if (!signUps) return <Navigate to="/login" state={returnPath} replace />;
  return (
    <AccountForm
      title="Create an account"
      intro={
        user?.guest
          ? 'The games you have played as a guest come with you.'
          : 'Earn a rating, let friends invite you by name, and find your games on any device.'
      }
      submitLabel="Create account"
      busy={attempt.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) =>
        attempt.mutate({
          username: valueOf('username'),
          email: valueOf('email'),
          password: valueOf('password'),
          displayName: valueOf('displayName').trim() || undefined,
        })
      }
      footer={
        <>
          Have an account?{' '}
          <Link to="/login" state={returnPath} replace>
            Sign in
          </Link>
        </>
      }
    >
      <Field
        label="Username"
        name="username"
        autoComplete="username"
        required
        autoFocus
        hint="3 to 20 letters, digits or underscores."
        error={errors.at.username}
      />
      <Field
        label="Email"
        name="email"
        inputMode="email"
        autoComplete="email"
        required
        hint="For signing in. Other players never see it."
        error={errors.at.email}
      />
      <PasswordField
        autoComplete="new-password"
        hint="At least 8 characters."
        error={errors.at.password}
      />
      <Field
        label="Display name (optional)"
        name="displayName"
        dir="auto"
        autoComplete="nickname"
        autoCapitalize="words"
        hint="Shown beside your username."
        error={errors.at.displayName}
      />
    </AccountForm>
  );
}
