import type { Survey } from '../survey.js';

const DRIVER = String.raw`\d{3}\.\d{1,3}(?:\.\d{1,3})?`;
const GAP = String.raw`[\s|,]{0,80}`;
const CEILING = String.raw`CUDA${GAP}Version${GAP}:${GAP}(\d\d?\.\d)`;

/** Any part of the header may be cut off. The tool's own version stands in for the driver's only if that one is. */
const HEADER = new RegExp(
  String.raw`(?:NVIDIA-SMI${GAP}(${DRIVER})(?:${GAP}Driver${GAP}Version${GAP}:${GAP}(${DRIVER}))?|Driver${GAP}Version${GAP}:${GAP}(${DRIVER}))(?:${GAP}${CEILING})?`,
  'g',
);
const HEADER_END = new RegExp(String.raw`${CEILING}(?= {2,40}\|)`, 'g');
/** `--query-gpu=name,driver_version --format=csv` */
const CSV_ROW = new RegExp(
  String.raw`^(?:\d, )?(?:NVIDIA|Tesla|GeForce|Quadro) [\w -]{2,50}, (${DRIVER})(?=,|$)`,
  'my',
);
const GPU_ROW = /\| {1,4}\d{1,2} {1,2}([A-Z][\w .()-]{2,40}?) {1,30}(?:On|Off|(WDDM|TCC)) {0,4}\|/g;

/** Its "CUDA Version" is the newest that the driver supports. It says nothing of any toolkit. */
export function readNvidiaSmi(survey: Survey): void {
  readDriver(survey);
  readCards(survey);
}

function readDriver(survey: Survey): void {
  for (const match of survey.all.matches(HEADER)) {
    const [, tool, driver, driverAlone, ceiling] = match;
    const written = driver ?? driverAlone ?? tool ?? '';
    if (!survey.isPlausible('nvidia-driver', written)) continue;
    survey.take(match, { name: 'nvidia-driver', written });
    if (ceiling) survey.take(match, { name: 'driver-cuda', written: ceiling });
    survey.addTrait(survey.all.lineAt(match.index), 'gpu-vendor', 'nvidia', 'tool');
  }
  for (const match of survey.all.matches(HEADER_END))
    survey.take(match, { name: 'driver-cuda', written: match[1] ?? '' });
  if (!survey.all.text.includes('driver_version')) return;
  for (const match of survey.all.rows(CSV_ROW)) survey.take(match, { name: 'nvidia-driver', written: match[1] ?? '' });
}

function readCards(survey: Survey): void {
  if (!survey.all.text.includes('|')) return;
  for (const { 1: name = '', 2: windowsMode, index } of survey.all.matches(GPU_ROW)) {
    const line = survey.all.lineAt(index);
    // A long name is cut to fit its column, and a cut model number would name another card.
    const whole = name.replace(/ ?\S*\.\.\.$/, '');
    if (/\d/.test(whole) || whole === name) survey.addTrait(line, 'gpu', whole, 'tool');
    survey.addTrait(line, 'gpu-vendor', 'nvidia', 'tool');
    if (windowsMode) survey.addTrait(line, 'os', 'windows', 'path');
  }
}
