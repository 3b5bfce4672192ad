import { randomUUID } from 'node:crypto';
import { type Delivery, FakeIssue, type IssueOptions, nextId, timestamp, userJson } from './fake-issue.js';

export const APP_ID = 1234;
export const APP_LOGIN = 'dejabug[bot]';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';

export interface FakeInstallation {
  id: number;
  createdAt: Date;
  suspended: boolean;
}

export interface FakeLabel {
  name: string;
  color: string;
  description: string | null;
}

export class FakeRepository {
  readonly id = nextId();
  readonly issues: FakeIssue[] = [];
  readonly labels: FakeLabel[] = [];
  /** Only GraphQL tells this. */
  readonly labelCreatedAt = new Map<FakeLabel, string>();
  /** The default branch, by path. */
  readonly files = new Map<string, string | Buffer>();
  /** Anyone else may only read. */
  readonly roles = new Map<string, Role>([
    ['maintainer', 'maintain'],
    ['triager', 'triage'],
  ]);
  /** Oldest first, each with the commits that are new in it. */
  readonly releases: { tag: string; commits: string[] }[] = [];
  /** Search finds nothing while this is set. */
  searchLags = false;
  archived = false;
  hasDiscussions = false;
  appLogin = APP_LOGIN;

  constructor(
    public fullName: string,
    readonly installation: FakeInstallation,
    public apiUrl: string,
  ) {}

  openIssue(options: IssueOptions = {}) {
    const issue = new FakeIssue(this, this.issues.length + 1, options);
    this.issues.push(issue);
    return issue;
  }

  findLabel(name: string) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  /** As on GitHub, a label that is used before it is created is grey and has no description. */
  ensureLabel(name: string, color = 'ededed', description: string | null = null, at = new Date()) {
    const label = this.findLabel(name) ?? { name, color, description };
    if (!this.labels.includes(label)) {
      this.labels.push(label);
      this.labelCreatedAt.set(label, timestamp(at));
    }
    return label;
  }

  /** Issues show the new name, and their timelines keep the old one. */
  editLabel(name: string, changes: Partial<FakeLabel>) {
    const label = Object.assign(this.findLabel(name)!, changes);
    for (const issue of this.issues) issue.labels = issue.labels.map((each) => (each === name ? label.name : each));
  }

  /** Returns a webhook for each issue that had it. Reports differ on whether timelines record it, hence `recorded`. */
  deleteLabel(user: string, name: string, recorded: boolean) {
    const [label] = this.labels.splice(this.labels.indexOf(this.findLabel(name)!), 1);
    return this.issues
      .filter((issue) => issue.labels.includes(name))
      .map((issue) => issue.loseLabel(user, label!, recorded));
  }

  addedToInstallation(user: string): Delivery {
    const payload = {
      action: 'added',
      installation: { id: this.installation.id },
      repositories_added: [{ id: this.id, full_name: this.fullName }],
      repositories_removed: [],
      sender: userJson(user),
    };
    return { id: randomUUID(), name: 'installation_repositories', payload };
  }

  appOf(login: string) {
    return login === this.appLogin ? { id: APP_ID } : null;
  }

  roleOf(login: string): Role {
    return this.roles.get(login) ?? 'read';
  }

  associationOf(login: string) {
    return this.roleOf(login) === 'read' ? 'NONE' : 'COLLABORATOR';
  }

  toJSON() {
    const [owner, name] = this.fullName.split('/') as [string, string];
    return {
      id: this.id,
      name,
      full_name: this.fullName,
      owner: userJson(owner),
      archived: this.archived,
      has_discussions: this.hasDiscussions,
      default_branch: 'main',
      html_url: `https://github.com/${this.fullName}`,
    };
  }
}
