/** How loggers and boxes lay out a program's output. Each takes the lines of one message, and gives the rows to paste. */

const behind = (prefix) => (lines) =>
  lines.map((line, index) => prefix.replace('%s', String(10 + (index % 50))) + line);

const PREFIXES = {
  'Python logging': '2024-05-01 10:00:%s,123 ',
  'Python logging with a name and a level': '2024-05-01 10:00:%s,123 - trainer.loop - ERROR - ',
  "Python logging's default": 'WARNING:root:',
  vLLM: 'ERROR 05-01 10:00:%s [engine.py:12] ',
  'an older vLLM': 'INFO 05-01 10:00:%s engine.py:12] ',
  'a vLLM worker': '(VllmWorker rank=0 pid=1) ERROR 05-01 10:00:%s [executor.py:487] ',
  SGLang: '[2025-05-01 10:00:%s TP0] ',
  Airflow: '[2024-05-01, 10:00:%s UTC] {subprocess.py:93} INFO - ',
  'a newer Airflow': '[2024-05-01T10:00:%s.123+0000] {logging_mixin.py:188} WARNING - ',
  'gh run view --log': 'test (ubuntu-latest, 3.11)\tRun tests\t2025-03-04T10:15:%s.1234567Z ',
  Loguru: '2024-05-01 10:00:%s.123 | ERROR    | app.worker:run:42 - ',
  Ray: '2024-05-01 10:00:%s,123\tWARNING worker.py:1771 -- ',
  glog: 'E0501 10:00:%s.123456 1234 runner.cc:504] ',
  Logback: '10:00:%s.123 [main] ERROR com.example.Runner - ',
  Celery: '[2024-05-01 10:00:%s,123: WARNING/ForkPoolWorker-2] ',
  DeepSpeed: '[2024-05-01 10:00:%s,123] [INFO] [launch.py:145:main] ',
  Uvicorn: 'INFO:     ',
  'Compose around vLLM': 'vllm-1  | ERROR 05-01 10:00:%s [engine.py:160] ',
};

/** Wraps between words, and cuts only a word that is longer than a row. */
function fold(line, width) {
  const rows = [''];
  for (const word of line.match(/\s*\S+/g) ?? []) {
    if (rows.at(-1) === '' || rows.at(-1).length + word.length > width) {
      const start = rows.at(-1) === '' ? rows.pop() + word : word.trimStart();
      rows.push(...start.match(new RegExp(`.{1,${width}}`, 'g')));
    } else rows[rows.length - 1] += word;
  }
  return rows;
}

function column(header, width, place) {
  return (lines) =>
    lines
      .flatMap((line) => fold(line, width))
      .map((row, index) => (index === 0 ? `${header}${row.padEnd(width)} ${place}` : ' '.repeat(header.length) + row));
}

function box([topLeft, topRight, bottomLeft, bottomRight, rule, side], width) {
  return (lines) => [
    topLeft + rule.repeat(width + 2) + topRight,
    ...lines.flatMap((line) => fold(line, width)).map((row) => `${side} ${row.padEnd(width)} ${side}`),
    bottomLeft + rule.repeat(width + 2) + bottomRight,
  ];
}

export const LOGGERS = {
  ...Object.fromEntries(Object.entries(PREFIXES).map(([name, prefix]) => [name, behind(prefix)])),
  "Rich's column": column('[05/01/24 10:00:00] ERROR    ', 59, 'train.py:42'),
  "Rich's wide column": column('[10:00:00] INFO     ', 88, 'train.py:42'),
  "Rich's console": column('[10:00:00] ', 57, 'train.py:42'),
  'a drawn box': box('╭╮╰╯─│', 76),
  'a typed box': box('++++-|', 76),
};
