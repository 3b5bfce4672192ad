import type { Survey } from '../survey.js';

/** Versions that are written as a catalogue's `patterns` say. */
export function readDeclared(survey: Survey): void {
  for (const { name, written, index } of survey.packages.findVersions(survey.all.lines)) {
    const line = survey.all.lines[index];
    if (!line) continue;
    survey.claim(survey.all.startOf(index) + Math.max(0, line.text.indexOf(written)), written.length);
    survey.addVersion(line, { name: survey.packageName(name), written });
  }
}
