// What the playground's script and its server say to each other. This is not a public interface.

export interface Trial {
  title: string;
  body: string;
  /** YAML to add to the catalogue for this one diagnosis. */
  entry: string;
  /** The tracker that the report is on, as `owner/name` or a link. */
  repository: string;
  /** That project's own package. */
  package: string;
}

export interface Requests {
  diagnose: Trial;
  draft: Trial;
  search: { query: string };
  entry: { id: string };
}

export type Action = keyof Requests;

export interface EntryProblem {
  line: number;
  message: string;
}

export interface Reply {
  /** One sentence on the outcome, or on what went wrong. */
  status: string;
  /** The diagnosis, or an entry's details. */
  html?: string;
  /** What the check says of the trial's entry. */
  check?: { html: string; problems: EntryProblem[] };
  /** A drafted entry. */
  yaml?: string;
  /** The entries that a search found. */
  ids?: string[];
}
