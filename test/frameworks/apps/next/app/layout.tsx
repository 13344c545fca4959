import type { ReactNode } from 'react';
import Link from 'next/link';

export const metadata = { icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <Link href="/">Home</Link> <Link href="/scoreboard">Scoreboard</Link>
        {children}
      </body>
    </html>
  );
}
