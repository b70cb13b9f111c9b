import { i18n } from '@lingui/core';
import { afterEach, expect, test } from 'vitest';
import { joinSentences } from './words';

afterEach(() => i18n.activate('en'));

test('sentences that do not apply leave no gap', () => {
  expect(joinSentences([false, 'One.', null, '', 0, 'Two.', undefined])).toBe('One. Two.');
});

test('Japanese sentences have no space between them', () => {
  i18n.loadAndActivate({ locale: 'ja', messages: i18n.messages });
  expect(joinSentences(['一。', '二。'])).toBe('一。二。');
});
