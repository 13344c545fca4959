export const REVIEW_KEYS = ['review'] as const;
