/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Item[], keyOf: (item: Item, index: number) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
