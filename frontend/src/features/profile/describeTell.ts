import { i18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import type { Tells } from '../../api/types';

type Tell = Tells['tells'][number];

function habit(kind: Tell['kind'], often: string, blind: number) {
  switch (kind) {
    case 'firstOnOwnSun':
      return msg`Your first stone is on your sun’s line in ${often}; blind choice gives ${blind}.`;
    case 'firstOnFlower':
      return msg`Your first stone is on the flower’s line in ${often}; blind choice gives ${blind}.`;
    case 'firstOnOtherSun':
      return msg`Your first stone is on the other sun’s line in ${often}; blind choice gives ${blind}.`;
    case 'firstOnVoid':
      return msg`Your first stone is on a void’s line in ${often}; blind choice gives ${blind}.`;
    case 'busiestIsOwnSun':
      return msg`You put most stones on your sun’s line in ${often}; blind choice gives ${blind}.`;
    case 'busiestIsFlower':
      return msg`You put most stones on the flower’s line in ${often}; blind choice gives ${blind}.`;
    case 'busiestIsOtherSun':
      return msg`You put most stones on the other sun’s line in ${often}; blind choice gives ${blind}.`;
    case 'busiestIsVoid':
      return msg`You put most stones on a void’s line in ${often}; blind choice gives ${blind}.`;
  }
}

export function describeTell({ kind, rounds, times, blind }: Tell): string {
  const inTen = Math.round((10 * times) / rounds);
  const often = plural(inTen, { one: '# round of 10', other: '# rounds of 10' });
  return i18n._(habit(kind, often, Math.round(10 * blind)));
}
