// The GraphQL fields that we ask of a repository. The stand-in finds them in the query by pattern.
import type { Json } from './fake-issue.js';
import type { FakeRepository } from './fake-repository.js';
import { childrenOf, contentsEntry, ok } from './fake-routes.js';

export function graphqlRoute(repository: FakeRepository | undefined, { query, variables }: Json) {
  if (!repository) return ok({ data: { repository: null }, errors: [{ type: 'NOT_FOUND' }] });
  const fields: Record<string, unknown> = {};
  if (query.includes('label(name: $name)')) {
    const label = repository.findLabel(variables.name);
    fields.label = label ? { createdAt: repository.labelCreatedAt.get(label) } : null;
  }
  const paths = new Map(allPaths(repository).map((path) => [contentsEntry(repository, path).sha, path]));
  for (const [, alias, oid] of query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)) {
    fields[alias] = paths.has(oid) ? gitObject(repository, paths.get(oid)!) : null;
  }
  return ok({ data: { repository: fields } });
}

function allPaths(repository: FakeRepository, folder = '.github'): string[] {
  return childrenOf(repository, folder).flatMap((path) => [path, ...allPaths(repository, path)]);
}

function gitObject(repository: FakeRepository, path: string) {
  const content = repository.files.get(path);
  if (content !== undefined) {
    // Git takes a file with a zero byte for binary, and GraphQL then gives no text.
    return { text: content.includes('\0') ? null : content.toString(), byteSize: Buffer.byteLength(content) };
  }
  const entries = childrenOf(repository, path).map((child) => {
    const { name, type, size, sha } = contentsEntry(repository, child);
    return {
      name,
      size,
      oid: sha,
      ...(type === 'dir' ? { type: 'tree', mode: 0o40000 } : { type: 'blob', mode: 0o100644 }),
    };
  });
  return { entries };
}
