/** The most that the server gives at once. */
const PAGE_SIZE = 200;

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** A whole list, however many pages it takes. */
export async function everyPage<Item>(
  fetchPage: (query: { cursor?: string; limit: number }) => Promise<Page<Item>>,
): Promise<Item[]> {
  let page = await fetchPage({ limit: PAGE_SIZE });
  const items = [...page.items];
  while (page.nextCursor !== null) {
    page = await fetchPage({ cursor: page.nextCursor, limit: PAGE_SIZE });
    items.push(...page.items);
  }
  return items;
}
