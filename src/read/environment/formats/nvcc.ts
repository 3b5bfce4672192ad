import type { Survey } from '../survey.js';

const RELEASE =
  /release\s{0,9}(\d\d?\.\d),\s{0,9}V(\1\.\d{1,3})|compilation\s{0,9}tools,\s{0,9}release\s{0,9}(\d\d?\.\d)(?!,\s{0,9}V\d\d?\.\d\.\d)/g;
const BUILD = /Build\scuda_(\d\d\.\d)\.\S{0,60}/g;
/** The other tools of the toolkit print the same lines, under their own name. */
const OTHER_TOOL = /\b(ptxas|nvlink|nvdisasm|cuobjdump): NVIDIA(?![^]*nvcc: NVIDIA)/;
const BANNER_LENGTH = 220;

export function readNvcc(survey: Survey): void {
  let found = false;
  for (const match of survey.all.matches(RELEASE)) {
    const banner = survey.all.text.slice(Math.max(0, match.index - BANNER_LENGTH), match.index);
    survey.take(match, { name: OTHER_TOOL.exec(banner)?.[1] ?? 'nvcc', written: match[2] ?? match[3] ?? '' });
    found = true;
  }
  for (const match of survey.all.matches(BUILD)) {
    if (found) survey.claim(match.index, match[0].length);
    else survey.take(match, { name: 'nvcc', written: match[1] ?? '' });
  }
}
