import { expect, test } from 'vitest';
import { parseInviteCode } from './inviteLink';

test.each([
  'K7MP29XD',
  'k7mp29xd',
  ' k7mp-29xd ',
  'K7 MP 29 XD',
  'K7MP–29XD',
  'http://192.168.1.20:8080/invite/K7MP29XD',
  'Join me: https://example.com/invite/k7mp29xd/?from=chat',
  'See https://example.com/invite/K7MP29XD.',
])('"%s" is the code K7MP29XD', (text) => {
  expect(parseInviteCode(text)).toBe('K7MP29XD');
});

test.each(['', 'K7MP', 'K7MP29XDD', '../../me', 'https://example.com/'])(
  '"%s" is no code',
  (text) => {
    expect(parseInviteCode(text)).toBeNull();
  },
);
