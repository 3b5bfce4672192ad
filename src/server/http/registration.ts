// Probot's setup mode opens a channel at smee.io unasked, looks for app.yml in the current folder, and points the
// webhook at a path that it doesn't serve. A link to GitHub's own form, filled in from app.yml, needs none of that.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

interface Manifest {
  name: string;
  description: string;
  public: boolean;
  default_events: string[];
  default_permissions: Record<string, string>;
}

export function explainRegistration(env: Record<string, string | undefined>): string {
  return `dejabug serve needs a GitHub App of your own. To register one:

1. Open this link. It fills in the permissions and events from app.yml.
   For an organisation's App, set GH_ORG to its name and run this again.

   ${registrationUrl(env)}

2. Choose a name and any homepage. Set the webhook URL to https://YOUR-HOST/api/github/webhooks,
   and the webhook secret to a long random string.
3. Create the App, generate a private key, and install the App on your repositories.
4. Put these in the environment, or in a file named .env in this folder:

   APP_ID=the number on the App's settings page
   PRIVATE_KEY_PATH=the .pem file that you downloaded
   WEBHOOK_SECRET=the secret from step 2

To try dejabug with no App at all, run: dejabug playground

`;
}

/** https://docs.github.com/apps/sharing-github-apps/registering-a-github-app-using-url-parameters */
function registrationUrl(env: Record<string, string | undefined>): string {
  const manifest = parse(readFileSync(new URL('../../app.yml', import.meta.url), 'utf8')) as Manifest;
  const query = new URLSearchParams({
    name: manifest.name,
    description: manifest.description,
    public: String(manifest.public),
    webhook_active: 'true',
    ...manifest.default_permissions,
  });
  for (const event of manifest.default_events) query.append('events[]', event);
  const site = env.GHE_HOST ? `${env.GHE_PROTOCOL || 'https'}://${env.GHE_HOST}` : 'https://github.com';
  const account = env.GH_ORG ? `/organizations/${encodeURIComponent(env.GH_ORG)}` : '';
  return `${site}${account}/settings/apps/new?${query.toString()}`;
}
