// Where a file may be fetched from. A reporter chooses the link, so nothing else on our network must be reachable by it.

const GITHUB = 'https://github.com';

/** Whole names: anyone can register a bucket whose name only looks like this one. */
const GITHUB_FILE_HOSTS = [
  'https://objects.githubusercontent.com',
  'https://github-production-repository-file-5c1aeb.s3.amazonaws.com',
];

/** The origin of the web site that belongs to an API's address. */
export function siteOf(apiUrl: string): string {
  return new URL(apiUrl).origin.replace(/^https:\/\/api\.(?=github\.com$|[\w-]+\.ghe\.com$)/, 'https://');
}

/** The address to ask for, if the link is to this site. Only its path is taken. */
export function addressOn(site: string, link: string): URL | undefined {
  if (!URL.canParse(link)) return undefined;
  const { host, pathname } = new URL(link);
  const address = new URL(site);
  address.pathname = pathname;
  // Dots in a path can lead out of the folder that the link seemed to be in.
  const isFile = /^\/(?:user-attachments|[^/]+\/[^/]+)\/files\/\d+\/[^/]+$/.test(pathname);
  return isFile && [address.host, `www.${address.host}`].includes(host) ? address : undefined;
}

/** An Enterprise host serves files itself or from a subdomain, such as `media.`. */
export function mayRedirectTo(site: string, { origin, protocol, host, username, password }: URL): boolean {
  if (username !== '' || password !== '') return false;
  if (origin === site) return true;
  if (site === GITHUB) return GITHUB_FILE_HOSTS.includes(origin);
  const own = new URL(site);
  return protocol === own.protocol && host.endsWith(`.${own.host}`);
}
