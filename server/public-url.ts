/** What links that leave the site start with. */
export function publicUrl(): string {
  return process.env.SPLAT_FIGHTER_PUBLIC_URL ?? 'http://127.0.0.1:3000';
}
