import { expect, test } from 'vitest';
import { inviteLink, parseInviteCode } from './inviteLink';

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

const onNetwork = { shareUrl: 'http://192.168.1.20:8080/', loopbackOnly: false };
const closed = { shareUrl: null, loopbackOnly: true };

test.each(['http://localhost:8080', 'http://127.0.0.1:8080', 'http://[::1]:8080'])(
  'a page at %s shares the address that other devices can reach',
  (origin) => {
    expect(inviteLink('K7MP29XD', origin, onNetwork)).toEqual({
      url: 'http://192.168.1.20:8080/invite/K7MP29XD',
      thisMachineOnly: false,
    });
  },
);

test('a server on loopback alone gives a link for this machine only', () => {
  expect(inviteLink('K7MP29XD', 'http://localhost:8080', closed)).toEqual({
    url: 'http://localhost:8080/invite/K7MP29XD',
    thisMachineOnly: true,
  });
});

test('a page reached through a proxy shares its own address', () => {
  expect(inviteLink('K7MP29XD', 'https://example.com', closed)).toEqual({
    url: 'https://example.com/invite/K7MP29XD',
    thisMachineOnly: false,
  });
});
