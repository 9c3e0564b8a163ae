/** What has become of a person's uploads while they looked elsewhere. */
import { z } from 'zod';

const newsItem = z.object({ id: z.string(), text: z.string(), path: z.string() });

export const news = z.object({ items: z.array(newsItem), isMoreComing: z.boolean() });

export type NewsItem = z.infer<typeof newsItem>;
export type News = z.infer<typeof news>;
