import { expect, test } from 'vitest';
import { unwrap } from './client';

const answer = (status: number, body: object) =>
  Promise.resolve({ ...body, response: new Response(null, { status }) });

test('a success gives its body', async () => {
  await expect(unwrap(answer(200, { data: 7 }))).resolves.toBe(7);
});

test('a problem document becomes an error with its code, detail and field', async () => {
  const problem = { code: 'usernameTaken', detail: 'That name is taken.', field: 'username' };
  await expect(unwrap(answer(409, { error: problem }))).rejects.toMatchObject({
    status: 409,
    ...problem,
  });
});

test('a failed request and a proxy’s error page both count as offline', async () => {
  await expect(unwrap(Promise.reject(new TypeError('Failed to fetch')))).rejects.toMatchObject({
    code: 'offline',
  });
  await expect(unwrap(answer(502, { error: '<h1>Bad Gateway</h1>' }))).rejects.toMatchObject({
    code: 'offline',
    status: 502,
  });
});
