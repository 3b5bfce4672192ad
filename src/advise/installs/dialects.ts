// Entries write commands for pip and a POSIX shell. This rewrites them for what the reporter uses.

type Rule = readonly [RegExp, string];

const PIP = String.raw`(^|&& |^(?:\w+=\S+ )+)(?:python3? -m )?pip3? `;

const INSTALLERS: Record<string, Rule[]> = {
  uv: [
    [new RegExp(`${PIP}uninstall (?:-y |--yes )?`, 'gm'), '$1uv pip uninstall '],
    [new RegExp(`${PIP}(?=(?:install|list|show|check|freeze)\\b)`, 'gm'), '$1uv pip '],
    [/(^uv pip uninstall .*) -y$/gm, '$1'],
  ],
  poetry: [[new RegExp(PIP, 'gm'), '$1poetry run pip ']],
};

const POWERSHELL: Rule[] = [
  [/^export (\w+)="?([^"\n$]*)"?$/gm, '$$env:$1 = "$2"'],
  [/^unset (\w+)$/gm, 'Remove-Item Env:$1'],
  [/^(\w+)="?([^"\s$]*)"? (?=\w)/gm, '$$env:$1 = "$2"; '],
  [/\| grep (?:-[iE]+ )*/g, '| Select-String '],
];

export function inDialect(command: string, installer: string | undefined, os: string | undefined): string {
  const rules = [...(INSTALLERS[installer ?? ''] ?? []), ...(os === 'windows' ? POWERSHELL : [])];
  return rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), command);
}
