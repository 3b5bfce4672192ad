import { FakeIssue, type IssueOptions, nextId, userJson } from './fake-issue.js';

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
  /** The default branch: text by path. */
  readonly files = new Map<string, string>();
  /** Anyone else may only read. */
  readonly roles = new Map<string, Role>([
    ['maintainer', 'maintain'],
    ['triager', 'triage'],
  ]);
  archived = false;

  constructor(
    readonly fullName: string,
    readonly installation: FakeInstallation,
    readonly apiUrl: string,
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
  ensureLabel(name: string, color = 'ededed', description: string | null = null) {
    const label = this.findLabel(name) ?? { name, color, description };
    if (!this.labels.includes(label)) this.labels.push(label);
    return label;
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
      default_branch: 'main',
      html_url: `https://github.com/${this.fullName}`,
    };
  }
}
