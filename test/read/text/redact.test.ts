import fc from 'fast-check';
import { expect, it } from 'vitest';
import { redact } from '../../../src/read/text/redact.js';

const SECRET = 'Zq8xW3mN5vB7kL2p';

it.each([
  'serve model --api-key % --port 80',
  'login --token %',
  'connect --password % --host db',
  'connect --db-password="%"',
  "['serve', '--hf-token', '%']",
  'SECRET_KEY=% run',
  'PRIVATE_KEY=%',
  'WANDB_KEY=% DB_PASS=%',
  'os.environ["API_TOKEN"] = "%"',
  '{"client_secret": "%"}',
  'Authorization: token %',
  '{"Authorization": "%"}',
  'X-Api-Key: %',
  'curl -u name:% https://example.com',
  'docker login -u name -p %',
  'https://store.example/a?sv=1&sig=%&se=2',
  'https://bucket.example/a?X-Amz-Credential=%&X-Amz-Signature=%',
  'https://maps.example/a?key=%',
  'https://conda.example/t/%/channel/linux-64',
])('hides the secret in %j, and nothing else', (text) => {
  expect(redact(text.replaceAll('%', SECRET))).toBe(text.replaceAll('%', '[token]'));
});

it.each([
  [`https://name@corp.example:${SECRET}@host/simple`, 'https://[token]@host/simple'],
  ['postgres://name:pa/ss@db/app', 'postgres://[token]@db/app'],
  ["password='two words' next", "password='[token]' next"],
  ['password=abc', 'password=[token]'],
  [`Cookie: id=${SECRET}; other=1`, 'Cookie: [token]'],
  [`got hf_${SECRET}${SECRET}.`, 'got [token].'],
  [
    `-----BEGIN RSA PRIVATE KEY-----\n${SECRET}+/a\r\nabc=\n-----END RSA PRIVATE KEY-----`,
    '-----BEGIN RSA PRIVATE KEY-----\n[token]\r\n[token]\n-----END RSA PRIVATE KEY-----',
  ],
])('turns %j into %j', (text, expected) => expect(redact(text)).toBe(expected));

it.each([
  'max_tokens=100000 tokenizer=org/model-7b --tokenizer org/model-7b',
  "KeyError: 'attention_mask'",
  'serve --api-key --port 80',
  'pip install git+https://example.com/org/tool@release',
  'http://localhost:4873/@scope/tool',
  'https://forum.example/t/cannot-import-it/1234',
])('leaves %j alone', (text) => expect(redact(text)).toBe(text));

it('keeps every line break', () => {
  const parts = fc.constantFrom(
    ...`\n|\r\n| |"|:|=|@|://|password|--token|Cookie|PRIVATE KEY-----|C:\\Users\\|\\|${SECRET}`.split('|'),
  );
  const keeps = fc.property(fc.array(parts, { maxLength: 30, size: 'max' }), (list) => {
    const text = list.join('');
    expect(redact(text).match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
  });
  fc.assert(keeps, { seed: 1, numRuns: 500 });
});
