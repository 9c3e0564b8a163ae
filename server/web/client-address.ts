import { headers } from 'next/headers';
import { ADDRESS_HEADER } from '../address.ts';

/** Where the request that is being answered comes from. The gate has worked that out. */
export async function clientAddress(): Promise<string> {
  return (await headers()).get(ADDRESS_HEADER) ?? '';
}
