import { expect, it } from 'vitest';
import { evidenceOf } from '../../src/match/evidence.js';
import { PatternScan } from '../../src/match/scan.js';
import { readLines } from '../../src/read/text/read.js';
import { catalogueOf, entry } from '../support/catalogue.js';

const errors = ['flux capacitor melted', '{:word} was refused by the gateway', 'cannot load {:path} twice'];
const { index } = catalogueOf(entry({ errors }));

it.each([
  ['flux capacitor melted.', 'flux capacitor melted.'],
  ['run --pin 4711 failed: flux capacitor melted (pin 4711)', '…flux capacitor melted…'],
  ['"a"  \'b\'   app.HeatError: flux  "capacitor" melted', '…app.HeatError: flux  "capacitor" melted'],
  ["OSError: cannot load '/home/someone/a.so' twice", "OSError: cannot load '/home/[user]/a.so' twice"],
  ['HeatError: Drive error: flux capacitor melted', 'HeatError: Drive error: flux capacitor melted'],
  ['--password hunter22 was refused by the gateway', '…[token] was refused by the gateway'],
])('repeats of %j only %j', (body, text) => {
  expect(evidenceOf(new PatternScan(readLines([{ body }]), index).find(errors))).toEqual([{ post: 0, line: 1, text }]);
});
