/** The ways in which one report can reach us. None of them may change what is read from it. */

const eachLine = (change) => (body) => body.split('\n').flatMap(change).join('\n');
const isFence = (line) => /^\s*```\w*\s*$/.test(line);

/** Applies a change to pasted output only: the fenced lines. */
function inFences(change) {
  return (body) => {
    let fenced = false;
    return eachLine((line) => {
      if (!isFence(line)) return fenced ? change(line) : line;
      fenced = !fenced;
      return line;
    })(body);
  };
}

function cut(line, width) {
  return line.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [''];
}

function breakAtWords(line, width) {
  const rows = [''];
  for (const word of line.match(/\s*\S+/g) ?? []) {
    if (rows.at(-1) !== '' && rows.at(-1).length + word.length > width) rows.push(word.trimStart());
    else rows[rows.length - 1] += word;
  }
  return rows;
}

export const WRAPS = {
  'cut at the edge': (width) => eachLine((line) => cut(line, width)),
  'output cut at the edge': (width) => inFences((line) => cut(line, width)),
  'cut and trimmed': (width) => eachLine((line) => cut(line, width).map((row) => row.trimEnd())),
  'wrapped at words': (width) => eachLine((line) => breakAtWords(line, width)),
  'output wrapped at words': (width) => inFences((line) => breakAtWords(line, width)),
};

const PREFIXES = {
  rank: '[rank0]: ',
  Ray: '(RayTrainWorker pid=4821, ip=10.0.0.7) ',
  Compose: 'trainer-1  | ',
  pytest: 'E   ',
  'CI timestamp': '2025-03-04T10:15:30.1234567Z ',
  quote: '> ',
};

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export const FORMS = {
  CRLF: (body) => body.replace(/\r?\n/g, '\r\n'),
  'no fences': eachLine((line) => (isFence(line) ? [] : line)),
  'a broken fence': (body) => body.replace(/```\w*\n/, '``\n'),
  'an unclosed fence': (body) => `\`\`\`\n${body}`,
  details: (body) => `<details><summary>Log</summary>\n\n${body}\n\n</details>`,
  'line break tags': (body) => body.replaceAll('\n', '<br>\n'),
  colours: eachLine((line) => `\x1b[1;31m${line.replace(': ', '\x1b[0m: ')}\x1b[0m`),
  'smart quotes': (body) =>
    body
      .replace(/"([^"\n]*)"/g, '“$1”')
      .replace(/'([^'\n]*)'/g, '‘$1’')
      .replaceAll("'", '’'),
  'no-break spaces': (body) => body.replaceAll(' ', '\u00a0'),
  entities: (body) => body.replace(/[&<>"']/g, (character) => ENTITIES[character]),
  'a JSON string': (body) => JSON.stringify(body),
  'a JSON record': (body) => JSON.stringify({ level: 'error', log: body }),
  'Chinese around it': (body) => `你好，运行的时候出现了下面的问题：\n${body}\n请问怎么解决？谢谢！`,
  ...Object.fromEntries(
    Object.entries(PREFIXES).flatMap(([name, prefix]) => [
      [`${name} prefixes`, eachLine((line) => prefix + line)],
      [`${name} prefixes on output`, inFences((line) => prefix + line)],
    ]),
  ),
};
