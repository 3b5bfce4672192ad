import { expect, test } from 'vitest';
import { catalogueOf, diagnosisOf, entry } from '../support/catalogue.js';

const ERROR = "AttributeError: module 'widget' has no attribute 'flux'";

function findingOf(workaround, body) {
  const catalogue = catalogueOf(
    { values: { 'failing-package': [] } },
    entry({
      errors: ["has no attribute 'flux'"],
      workarounds: [{ text: 'Do it.', ...workaround }, { text: 'Or ask.' }],
    }),
  );
  return diagnosisOf(`${body}\n\n${ERROR}`, catalogue, { chosen: ['test/entry'] }).findings[0];
}

const EXPORT = { run: 'export WIDGET_SHARE=.5' };
const UNSET = { run: 'unset WIDGET_PATH' };
const PIN = { install: 'widget<2' };
const UPGRADE = { install: { packages: 'gadget', release: 'newest' } };
const EXTRA = { run: 'pip install --upgrade "gadget[gpu_pip]"' };
const REBUILD = { run: 'pip install --force-reinstall --no-deps gadget --no-cache-dir' };
const WORDS = { tried: ['smaller batch', '--small-cache'] };
const CALLER = { tried: ['upgrading {package:word}'] };

test.each([
  [EXPORT, '```\nWIDGET_SHARE=0.5 python train.py\n```'],
  [EXPORT, '```\nos.environ["WIDGET_SHARE"] = "0.50"\n```'],
  [EXPORT, 'My command is `WIDGET_SHARE=.5 uv run train.py`.'],
  [EXPORT, 'Setting `WIDGET_SHARE` to 0.5 made no difference.'],
  [{ run: 'export WIDGET_GROW=true' }, '$ export WIDGET_GROW=1'],
  [UNSET, 'I tried clearing WIDGET_PATH.'],
  [UNSET, '$ unset WIDGET_PATH'],
  [PIN, 'I have widget 1.4.0.'],
  [PIN, 'I already tried downgrading widget to 1.4.'],
  [PIN, 'I have tried:\n- rebooting\n- `pip install "widget<2"`'],
  [UPGRADE, 'I tried upgrading gadget, with no luck.'],
  [{ run: 'pip install gadget' }, 'me@box:~$ pip install gadget'],
  [EXTRA, 'I ran `pip install -U gadget[gpu_pip]` and got this.'],
  [EXTRA, 'I set it up with pip install gadget[gpu-pip], as the guide says.'],
  [EXTRA, "```\npython3 -m pip install numpy 'gadget[gpu_pip]'\n```"],
  [{ run: 'pip install "gadget>=2"' }, '$ uv pip install --upgrade gadget'],
  [REBUILD, '$ pip install --no-cache-dir gadget --force-reinstall'],
  [WORDS, 'A smaller batch made no difference.'],
  [WORDS, '```\npython serve.py --small-cache\n```'],
  [WORDS, 'I run it with `--small-cache` on my laptop.'],
  [WORDS, 'I went for a smaller batch, and here is the log.'],
  [CALLER, 'I tried upgrading gadget.'],
])('%j is left out after %j', (workaround, body) => {
  expect(findingOf(workaround, body)).toMatchObject({ workarounds: [{ text: 'Ask.' }], tried: 1 });
});

test.each([
  [EXPORT, '```\nWIDGET_SHARE=0.9 python train.py\n```'],
  [EXPORT, 'RuntimeError: out of memory. Try setting WIDGET_SHARE=.5 to avoid this.'],
  [EXPORT, 'It ends with: unhandled error (run with WIDGET_SHARE=.5 for details)'],
  [EXPORT, 'Should I set WIDGET_SHARE=.5 for my job?'],
  [{ run: 'export WIDGET_SHARE=.5 WIDGET_GROW=true' }, '$ export WIDGET_SHARE=.5'],
  [UNSET, 'I tried adding a folder to WIDGET_PATH.'],
  [PIN, 'I have widget 2.1.0.'],
  [PIN, 'I tried to start it, and got:\n```\nThis module is too old. Please\ndowngrade to "widget<2".\n```'],
  [PIN, 'I tried widget 2.0 as well.'],
  [PIN, 'ImportError: please run `pip install "widget<2"`'],
  [UPGRADE, 'It began after I upgraded gadget.'],
  [{ run: 'pip install gadget' }, '$ pip install gadget-extra'],
  [{ run: 'widget --version' }, '$ widget --version'],
  [EXTRA, '$ pip install -U gadget'],
  [EXTRA, '$ pip install -U "gadget[gpu_pip]==1.2"'],
  [EXTRA, 'Should I run `pip install gadget[gpu_pip]` first?'],
  [EXTRA, 'ImportError: no GPU support. Add it with `pip install gadget[gpu_pip]`'],
  [{ run: 'pip install --upgrade gadget' }, '$ pip install gadget'],
  [{ run: 'pip install gadget --index-url https://example.com/gpu' }, '$ pip install gadget'],
  [{ run: 'pip install gadget\nexport WIDGET_GROW=true' }, '$ pip install gadget'],
  [REBUILD, '$ pip install gadget --force-reinstall'],
  [WORDS, 'Would a smaller batch help? I tried rebooting.'],
  [WORDS, 'ValueError: pass --small-cache to use less.'],
  [WORDS, 'I bought a GPU rather than use a smaller batch.'],
  [WORDS, 'I would like to avoid a smaller batch.'],
  [EXPORT, '2. Set WIDGET_SHARE=.5 (but this will be much slower than it is now).'],
  [PIN, '$ pip install widget==1.4\n\nNow I have widget 2.1.0.'],
  [CALLER, 'I was upgrading gadget when it began.'],
  [CALLER, 'I tried upgrading widget.'],
])('%j stays after %j', (workaround, body) => {
  expect(findingOf(workaround, body)).toMatchObject({
    workarounds: [{ text: 'Do it.' }, { text: 'Or ask.' }],
    tried: 0,
  });
});

const frame = (file, name = '<module>') => `  File "${file}", line 1, in ${name}\n    call()`;
const SITE = '/venv/lib/python3.12/site-packages';

test.each([
  ['the caller', [frame('app.py'), frame(`${SITE}/gizmo/core.py`)], '`gizmo`'],
  [
    'the caller, past the library that reports it',
    [frame(`${SITE}/gizmo/core.py`), frame(`${SITE}/widget/__init__.py`, '__getattr__')],
    '`gizmo`',
  ],
  [
    'the caller, past the standard library',
    [
      frame(String.raw`C:\v\Lib\site-packages\gizmo\a.py`),
      frame(String.raw`C:\Python\Lib\importlib\__init__.py`, 'load'),
    ],
    '`gizmo`',
  ],
  [
    'the extension, past the loader',
    [frame(`${SITE}/gizmo/native.py`), frame(`${SITE}/torch/_ops.py`, 'load_library')],
    '`gizmo`',
  ],
  [
    "nothing for the reporter's own code",
    [frame(`${SITE}/gizmo/core.py`), frame('/home/me/app.py', 'train')],
    undefined,
  ],
  [
    'nothing when the library fails inside itself',
    [frame(`${SITE}/gizmo/core.py`), frame(`${SITE}/widget/parts.py`)],
    undefined,
  ],
])('the failing package is %s', (_, frames, expected) => {
  const catalogue = catalogueOf(
    { values: { 'failing-package': [] } },
    entry({ errors: ["has no attribute 'flux'"], workarounds: [{ text: '{failing-package}' }] }),
  );
  const body = ['```', 'Traceback (most recent call last):', ...frames, ERROR, '```'].join('\n');
  expect(diagnosisOf(body, catalogue, { chosen: ['test/entry'] }).findings[0].workarounds[0]?.text).toBe(expected);
});
