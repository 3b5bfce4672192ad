// What the playground's script and its server say to each other. This is not a public interface.

export interface Trial {
  title: string;
  body: string;
  /** YAML to add to the catalogue for this one diagnosis. */
  entry: string;
}

export interface Reply {
  /** One sentence on the outcome, or on what went wrong. */
  status: string;
  /** The diagnosis. */
  html?: string;
  /** A drafted entry. */
  yaml?: string;
}
