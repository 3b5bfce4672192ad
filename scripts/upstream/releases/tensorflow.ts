import type { Checkout } from '../checkout.js';
import { needed, type Rows, type Source } from './source.js';

const PAGE = 'site/en/install/source.md';

export const TENSORFLOW: Source = {
  repository: 'tensorflow/docs',
  table: 'tensorflow-release',
  file: 'tensorflow-release.yml',
  read,
};

/** The page's first table of GPU builds is that for Linux. */
function read(checkout: Checkout): Rows {
  const table = needed(/^#### GPU\n([^]+?)<\/table>/m, checkout.read('HEAD', PAGE), PAGE);
  const rows: Rows = {};
  for (const line of table.match(/^<tr><td>.*/gm) ?? []) {
    const [name = '', pythons = '', , , cudnn = '', cuda = ''] = line.match(/(?<=<td>)[^<]*/g) ?? [];
    rows[needed(/-(\d+\.\d+)/, name, PAGE)] = {
      'python-min': needed(/^([\d.]+)/, pythons, PAGE),
      'python-max': needed(/([\d.]+)$/, pythons, PAGE),
      cuda: cuda.includes('.') ? cuda : `${cuda}.0`,
      cudnn,
    };
  }
  return rows;
}
