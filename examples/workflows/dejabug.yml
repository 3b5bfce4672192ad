# Save as .github/workflows/dejabug.yml, and replace OWNER with the account that holds your copy of dejabug.
name: dejabug

on:
  issues:
    types: [opened, edited, closed, reopened, labeled, unlabeled]
  issue_comment:
    types: [created, edited]
  # For the categories that the setting `discussions` names.
  discussion:
    types: [created, edited, category_changed, unanswered]
  discussion_comment:
    types: [created, edited]
  # These two only fill the install cache, which runs that outsiders start may be unable to write.
  push:
    paths: [.github/workflows/dejabug.yml]
  workflow_dispatch:

permissions:
  contents: read
  discussions: write
  issues: write

jobs:
  diagnose:
    # An event that needs no answer must not join the queue below, where it would replace one that does.
    if: >-
      !github.event.issue.pull_request && (github.event.sender.type != 'Bot' || github.event.action == 'closed') &&
      (github.event.action != 'unlabeled' || github.event.label) &&
      github.event.comment.user.type != 'Bot' &&
      (!github.event.comment ||
      github.event.comment.user.login == github.event.issue.user.login ||
      github.event.comment.user.login == github.event.discussion.user.login ||
      contains(github.event.comment.body, '/diagnose'))
    concurrency:
      group: dejabug-${{ github.event.issue.number || github.event.discussion.number }}
      cancel-in-progress: false
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/dejabug@main
