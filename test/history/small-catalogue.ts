// A catalogue about an invented program, so that these tests don't change with the built-in one.
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';

export const KNOWN_ERROR = 'WidgetError: the sprocket cache has format 3';
export const NOISE = 'WidgetError: no gizmo attached, carrying on';

export const SMALL_FILES = [
  {
    path: 'sprocket.yml',
    text: `
id: widgets/stale-sprockets
cause: stale-cache
causes: { stale-cache: { meaning: a cache from an older release is in use } }
packages: { widgets: [] }
title: the sprocket cache has the old format {format}
errors: ["the sprocket cache has format {format:number}"]
workarounds: [{ text: Clear the cache., run: widgets cache clear }]
sources: [https://example.com/sprockets]
examples: { match: ["${KNOWN_ERROR}"], near-miss: ["the sprocket cache is empty"] }
`,
  },
  {
    path: 'gizmo.yml',
    text: `
id: widgets/no-gizmo
cause: no-gizmo
causes: { no-gizmo: { meaning: no gizmo is attached } }
title: no gizmo is attached
errors: ["no gizmo attached, carrying on"]
noise: ["gizmo is ignored"]
workarounds: [{ text: Attach a gizmo. }]
sources: [https://example.com/gizmos]
examples: { match: [{ title: My gizmo is ignored, body: "${NOISE}" }], near-miss: ["gizmo attached"] }
`,
  },
];

const { catalogue, problems } = extendCatalogue(emptyCatalogue(), SMALL_FILES);
if (problems.length > 0) throw new Error(JSON.stringify(problems));

export const smallCatalogue = catalogue;

/** Does what a maintainer does with a draft. */
export function completeDraft(yaml: string, cause = 'stale-cache') {
  return yaml.replace('cause: TODO', `cause: ${cause}`).replace('text: TODO', 'text: Start the run afresh.');
}
