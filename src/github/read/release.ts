// The first release that has a commit. No endpoint says, so releases are compared with the commit.

import { z } from 'zod';
import { compareVersions } from '../../read/environment/compare.js';
import type { RepositoryApi } from '../api.js';

const releasesShape = z.array(
  z.object({ tag_name: z.string(), draft: z.boolean().optional(), prerelease: z.boolean().optional() }),
);
const comparisonShape = z.object({ status: z.string() });

/** Halves the newest hundred releases, in the order of their versions: a fix is in every release from some one on. */
export async function firstReleaseWith(api: RepositoryApi, commit: string): Promise<string | undefined> {
  const releases = releasesShape.parse((await api.call('GET /releases', { per_page: 100 })).data);
  const tags = releases
    .filter(({ draft, prerelease }) => !draft && !prerelease)
    .map((release) => release.tag_name)
    .reverse()
    .sort((a, b) => compareVersions(a.replace(/^\D+/, ''), b.replace(/^\D+/, '')));

  let [low, high] = [0, tags.length];
  // Most fixes are in no release yet, which the newest one shows.
  for (let index = high - 1; low < high; index = (low + high) >>> 1) {
    const { data } = await api.call('GET /compare/{range}', { range: `${tags[index]}...${commit}`, per_page: 1 });
    if (['behind', 'identical'].includes(comparisonShape.parse(data).status)) high = index;
    else low = index + 1;
  }
  return tags[high];
}
