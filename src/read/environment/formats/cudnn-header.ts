import type { Survey } from '../survey.js';

const DEFINES =
  /CUDNN_MAJOR\s{1,9}(\d\d?)\s{1,9}#?define\sCUDNN_MINOR\s{1,9}(\d\d?)\s{1,9}#?define\sCUDNN_PATCHLEVEL\s{1,9}(\d\d?)/g;

/** `grep CUDNN_MAJOR -A 2 cudnn_version.h`, the usual way to ask cuDNN for its version. */
export function readCudnnHeader(survey: Survey): void {
  for (const match of survey.all.matches(DEFINES)) {
    survey.take(match, { name: 'cudnn', written: match.slice(1).join('.') });
  }
}
