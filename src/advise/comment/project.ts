// A project's own requests. They say nothing of known problems.

import { code, fence } from '../../support/safe-markdown.js';
import type { ProjectRequest } from '../project/policy.js';

export const REQUEST_SIGNATURE = "Automatic reply, by this project's settings.";
export const THANKS = 'Thanks for the update.';

export function renderRequest(request: ProjectRequest | undefined): string {
  if (!request) return '';
  if (request.kind === 'version') {
    const question = `**Which version of ${code(request.name)} are you using?**`;
    return `${question} Please run this, and post its output as text:\n${fence(request.ask, 'sh')}`;
  }
  const { name, version, supported } = request;
  return (
    `**Could you try a supported version?** This report is about ${code(`${name} ${version}`.slice(0, 80))}, ` +
    `and the project supports ${code(supported)}. If it happens there too, please post that version and its output.`
  );
}
