import type { NextConfig } from 'next';

const config: NextConfig = {
  distDir: process.env.SPLAT_FIGHTER_BUILD || '.next',
  generateBuildId: () => process.env.SPLAT_FIGHTER_BUILD_ID || null,
  poweredByHeader: false,
  // Otherwise `next dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run lint` checks the types. Doing so in the build too would slow the first start.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'app/tsconfig.json' },
  turbopack: { root: import.meta.dirname },
  serverExternalPackages: [
    ...['@temporalio/client', '@tus/server', '@tus/file-store', '@tus/s3-store'],
    ...['@aws-sdk/client-s3', '@aws-sdk/lib-storage', 'nodemailer', 'pino', 'prom-client'],
  ],
  // A chat's crawler reads the head as it is first sent, whatever it calls itself.
  htmlLimitedBots: /.*/,
  // Or a request to 127.0.0.1 is read as one to localhost, and a provider's sign-in ends up there.
  skipProxyUrlNormalize: true,
  headers: () => [
    {
      source: '/arenas/:arena/:file(.+\\.spz)',
      has: [{ type: 'query', key: 'digest' }],
      headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
    },
  ],
  // Covers are private, and the optimiser would fetch them without the viewer's cookie.
  images: { unoptimized: true },
};

export default config;
