import type { Survey } from '../survey.js';

const SIZE = String.raw`(\d{1,15}(?:\.\d{1,3})?)\s?(bytes|[KMG]iB)`;
const MIB_PER_UNIT = new Map(Object.entries({ bytes: 2 ** -20, KiB: 2 ** -10, MiB: 1, GiB: 2 ** 10 }));

/** The wordings of XLA, of PyTorch before 2.1 and of PyTorch since. */
const FREE = new RegExp(String.raw`(?:Memory\susage:\s|allocated;\s|of\swhich\s)${SIZE}\s(?:is\s)?free`, 'g');
const TOTAL = new RegExp(
  String.raw`(?:free,\s(?=\d{1,15}\sbytes\stotal)|total\scapaci?ty\sof\s|\(GPU\s\d{1,2};\s)${SIZE}`,
  'g',
);
const SMI_USAGE = /\| {1,20}(\d{1,6})MiB \/ {1,6}(\d{1,6})MiB/g;

export function readGpuMemory(survey: Survey): void {
  const add = (name: string, mebibytes: number, offset: number): void =>
    survey.addTrait(survey.all.lineAt(offset), name, String(Math.round(mebibytes)), 'tool');

  // The error tells what was free when it mattered. nvidia-smi was run at some other time.
  for (const match of survey.all.matches(FREE)) add('gpu-memory-free', sizeOf(match), match.index);
  const isFreeKnown = survey.hasTrait('gpu-memory-free');
  for (const { 1: used, 2: total, index } of survey.all.matches(SMI_USAGE)) {
    add('gpu-memory', Number(total), index);
    if (!isFreeKnown) add('gpu-memory-free', Number(total) - Number(used), index);
  }
  if (survey.hasTrait('gpu-memory')) return;
  for (const match of survey.all.matches(TOTAL)) add('gpu-memory', sizeOf(match), match.index);
}

function sizeOf([, amount, unit = '']: RegExpExecArray): number {
  return Number(amount) * (MIB_PER_UNIT.get(unit) ?? 1);
}
