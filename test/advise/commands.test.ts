import { expect, test } from 'vitest';
import { adviceOf } from './support/advice.js';

const UV_PIP = 'I ran `uv pip install widget`.';
const UV = 'I ran `uv sync`.';
const POETRY = 'I ran `poetry install`.';
const PIXI = 'I start it with `pixi run train`.';
const CONDA = 'I ran `conda install numpy`.';
const POWERSHELL = 'I am on Windows 11.';
const CMD = String.raw`(venv) C:\work>python train.py`;
const COLAB = 'This is on Colab.';
const PORTABLE = String.raw`File "D:\ComfyUI_windows_portable\python_embeded\Lib\os.py", line 1`;

test.each([
  ['pip uninstall -y a\npip install "a[b]"', UV_PIP, 'uv pip uninstall a\nuv pip install "a[b]"'],
  ['A=1 pip install a', UV_PIP, 'A=1 uv pip install a'],
  ['pip install "a<2"', UV, 'uv add "a<2"'],
  ['pip install -U a', UV, 'uv add a --upgrade-package a'],
  ['pip uninstall -y a b', UV, 'uv remove a\nuv remove b'],
  ['pip install -r requirements.txt', UV, 'uv pip install -r requirements.txt'],
  ['A=1 python -c "import a"', UV, 'A=1 uv run python -c "import a"'],
  ['export A="$(python -m a)"', UV, 'export A="$(uv run python -m a)"'],
  ['python -m pip install a', POETRY, 'poetry add a'],
  ['pip install --upgrade a', POETRY, 'poetry add "a@latest"'],
  ['pip list\npython -m a', POETRY, 'poetry run pip list\npoetry run python -m a'],
  [
    'pip install a -i https://wheels.example.com/gpu',
    POETRY,
    'poetry source add --priority explicit example-gpu https://wheels.example.com/gpu\npoetry add --source example-gpu a',
  ],
  ['pip install a\npython -m a\npip list', PIXI, 'pixi add --pypi a\npixi run python -m a\npixi list'],
  ['conda install -c conda-forge ffmpeg', PIXI, 'pixi add ffmpeg'],
  ['export A=false B=1', POWERSHELL, '$env:A = "false"\n$env:B = "1"'],
  ['unset A B', POWERSHELL, 'Remove-Item Env:A, Env:B -ErrorAction Ignore'],
  ['A=1 B=2 python -m a', POWERSHELL, '$env:A = "1"\n$env:B = "2"\npython -m a'],
  ['pip list | grep -i torch\nprintenv A', POWERSHELL, 'pip list | Select-String torch\n$env:A'],
  ['export A="x y"\nunset B\npip list | grep a', CMD, 'set "A=x y"\nset B=\npip list | findstr /i a'],
  ['unset LD_LIBRARY_PATH', POWERSHELL, undefined],
  [
    'pip install a\npython -m a',
    PORTABLE,
    '.\\python_embeded\\python.exe -m pip install a\n.\\python_embeded\\python.exe -m a',
  ],
  ['pip install a\nexport A=1 B=2\nnvidia-smi', COLAB, '%pip install a\n%env A=1\n%env B=2\n!nvidia-smi'],
  ['cd a\nmake', COLAB, '%%bash\ncd a\nmake'],
  ['unset LD_LIBRARY_PATH', COLAB, undefined],
  ['export A=1\npip install a', '', 'export A=1\npip install a'],
])('%j for %j is %j', (run, post, expected) => {
  expect(adviceOf({ run }, post).run).toBe(expected);
});

test.each([
  ['', 'pip install "numpy<2"'],
  [UV_PIP, 'uv pip install "numpy<2"'],
  [UV, 'uv add "numpy<2"'],
  [POETRY, 'poetry add "numpy<2"'],
  [PIXI, 'pixi add "numpy<2"'],
  [CONDA, 'conda install "numpy<2"'],
  [COLAB, '%pip install "numpy<2"'],
])('a goal for %j is %j', (post, expected) => {
  expect(adviceOf({ install: { packages: ['numpy<2'] } }, post).run).toBe(expected);
});

test('a package that conda lacks comes from pip', () => {
  expect(adviceOf({ install: { packages: ['tf-keras'] } }, CONDA).run).toBe('pip install tf-keras');
});

test("a project's tool outranks a pip install beside it", () => {
  const post = `Successfully installed numpy-2.2.0\n\n${POETRY}`;
  expect(adviceOf({ install: { packages: ['numpy<2'] } }, post).run).toBe('poetry add "numpy<2"');
});

test('a notebook is told to restart', () => {
  expect(adviceOf({ run: 'pip install a' }, COLAB).text).toBe('Do it. Restart the session afterwards.');
});

test.each([
  ['Linux', "grep -q pytorch-cu128 pyproject.toml || printf '"],
  [POWERSHELL, 'if (!(Select-String -Quiet pytorch-cu128 pyproject.toml)) { Add-Content'],
  [CMD, 'findstr pytorch-cu128 pyproject.toml || (echo'],
])("a uv project's index is declared in the shell of %j", (post, start) => {
  const { run } = adviceOf(
    { install: { packages: ['torch'], for: 'cuda' } },
    `${UV} I have torch 2.7.1+cpu.\n\n${post}`,
  );
  expect(run.slice(0, start.length)).toBe(start);
});
