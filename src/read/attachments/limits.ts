// How much of a person's attached files is read. `docs/attachments.md` states these.

export const MAX_FILES = 5;

/** After unpacking. GitHub takes no file over 25 MB, so only a packed one can be larger. */
export const MAX_FILE_BYTES = 50 * 2 ** 20;

/** Characters read of all the files together. A diagnosis can't be paused, so this bounds how long it holds a server. */
export const MAX_TEXT_LENGTH = 512 * 2 ** 10;

/** Characters kept from each end of a file. A log has its versions at the start, and its failure at the end. */
export const END_LENGTH = MAX_TEXT_LENGTH / 2;

/** For a file's redirects and bytes together. The files of one report are fetched at the same time. */
export const MAX_FILE_MS = 10_000;
