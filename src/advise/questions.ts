// What to ask for, and the command that shows it.

import type { Entry, Question } from '../catalogue/types.js';
import type { Scope } from '../rules/scope.js';
import { own } from '../support/own.js';
import { commandsFor } from './commands/commands.js';

const MAX_SUGGESTIONS = 2;

export function questionsNamed(names: readonly string[], scope: Scope): Record<string, Question> {
  const { catalogue } = scope;
  return Object.fromEntries(
    names.flatMap((name) => {
      const question = own(catalogue.data.questions, name);
      const commands = question && commandsFor(question, scope);
      return question && typeof commands === 'object' ? [[name, { what: question.what, run: commands.run }]] : [];
    }),
  );
}

/** For a post that matched nothing. A repository that has switched a pack off isn't asked that pack's questions. */
export function helpfulQuestions(scope: Scope, enabled: (entry: Entry) => boolean): string[] {
  const { catalogue } = scope;
  return Object.entries(catalogue.data.questions)
    .filter(([name, question]) => !scope.knows(name) && scope.applies(question))
    .filter(([name]) => catalogue.askers.get(name)?.some(enabled) ?? true)
    .map(([name]) => name)
    .slice(0, MAX_SUGGESTIONS);
}
