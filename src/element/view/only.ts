/** A list of this item if the condition holds, and else of none. */
export const only = <Item>(condition: unknown, item: Item): Item[] => (condition ? [item] : []);
