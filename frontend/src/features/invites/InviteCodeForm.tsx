import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { invitePath, parseInviteCode } from './inviteLink';

export function InviteCodeForm() {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const code = parseInviteCode(text);
        if (code) void navigate(invitePath(code));
        else setError('An invite code has 8 letters and digits.');
      }}
    >
      <Field
        label="Have an invite code?"
        placeholder="Code or link"
        autoComplete="off"
        autoCapitalize="characters"
        enterKeyHint="go"
        value={text}
        error={error}
        onChange={(event) => {
          setText(event.target.value);
          setError(undefined);
        }}
        action={<Button type="submit">Open</Button>}
      />
    </form>
  );
}
