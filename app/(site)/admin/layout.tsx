import type { ReactNode } from 'react';
import { Tabs } from '#components/site/admin/Tabs.tsx';
import { countPending } from '#server/accounts/approval.ts';
import { countReported } from '#server/admin/reports.ts';
import { adminOfPage } from './admin-of-page.ts';

export default async function AdminLayout({ children }: { children: ReactNode }) {
  const { backend, admin } = await adminOfPage();
  const [signUps, reported] = await Promise.all([
    countPending(backend, admin),
    countReported(backend, admin),
  ]);
  return (
    <>
      <Tabs signUps={signUps} reported={reported} />
      {children}
    </>
  );
}
