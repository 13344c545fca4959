export const HINTS_KEYS = ['getHint', 'hintRules', 'suggestion', 'noHints'] as const;
