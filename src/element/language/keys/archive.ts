export const ARCHIVE_KEYS = ['archive'] as const;
