import { authHandlers } from '#server/web/session.ts';

export const { GET, POST } = authHandlers;
