import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router';
import { signIn, useSession } from '../../api/session';
import { Field } from '../../ui/Field';
import { placeError } from '../../ui/formErrors';
import { AccountForm } from './AccountForm';
import { PasswordField } from './PasswordField';
import { useReturnPath } from './returnPath';

export function LoginPage() {
  const { user } = useSession();
  const returnPath = useReturnPath();
  const attempt = useMutation({ mutationFn: signIn });
  const errors = placeError(attempt.error, ['login', 'password']);

  return (
    <AccountForm
      title="Sign in"
      intro={
        user?.guest
          ? 'Signing in leaves the games you played as a guest behind. To keep them, register instead.'
          : 'Welcome back. Your games are where you left them.'
      }
      submitLabel="Sign in"
      busy={attempt.isPending}
      error={errors.elsewhere}
      onSubmit={(valueOf) =>
        attempt.mutate({ login: valueOf('login'), password: valueOf('password') })
      }
      footer={
        <>
          New here?{' '}
          <Link to="/register" state={returnPath} replace>
            Create an account
          </Link>
        </>
      }
    >
      <Field
        label="Username or email"
        name="login"
        autoComplete="username"
        required
        autoFocus
        error={errors.at.login}
      />
      <PasswordField autoComplete="current-password" error={errors.at.password} />
    </AccountForm>
  );
}
