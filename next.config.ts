import type { NextConfig } from 'next';

const config: NextConfig = {
  distDir: process.env.SPLAT_FIGHTER_BUILD || '.next',
  poweredByHeader: false,
  // Otherwise `next dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run lint` checks the types. Doing so in the build too would slow the first start.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'app/tsconfig.json' },
  turbopack: { root: import.meta.dirname },
  serverExternalPackages: ['@temporalio/client', '@tus/server', '@tus/file-store'],
  // Covers are private, and the optimiser would fetch them without the viewer's cookie.
  images: { unoptimized: true },
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'X-Frame-Options', value: 'DENY' },
        // An unlisted arena's address is its only secret.
        { key: 'Referrer-Policy', value: 'same-origin' },
      ],
    },
  ],
};

export default config;
