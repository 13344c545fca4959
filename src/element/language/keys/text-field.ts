export const TEXT_FIELD_KEYS = ['copyByHand'] as const;
