# The GitHub App's manifest. Run `dejabug serve` without credentials for a registration link made from it.
# Changing this file does not change an App that is already registered.
name: dejabug
description: Recognises known problems in new issues and answers with the likely cause and a workaround.

# Only the account that owns the App can install it.
public: false

default_events:
  - issues
  - issue_comment
  - discussion
  - discussion_comment

default_permissions:
  # To read issues and their timelines, and to write comments, labels and reactions.
  issues: write
  # To answer in the categories that a repository's `discussions` setting names. The App works without it.
  discussions: write
  # To read .github/dejabug.yml and .github/dejabug/.
  contents: read
  # To list repositories, and to ask for the role of a person who gives a command.
  metadata: read
