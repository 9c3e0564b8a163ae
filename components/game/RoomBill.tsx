import type { ReactNode } from 'react';
import type { Bill } from '#game/client/index.ts';
import styles from './RoomBill.module.css';

const dollars = (amount: number): string => `$${amount.toLocaleString('en')}`;

/** The damage to the room, as a receipt. */
export function RoomBill({ bill }: { readonly bill: Bill }): ReactNode {
  return (
    <aside aria-label="Damage to the room" className={styles.bill}>
      <h2>Damage to the room</h2>
      {bill.items.length === 0 && <p>Not a scratch.</p>}
      <dl>
        {bill.items.map(({ id, name, price }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd>{dollars(price)}</dd>
          </div>
        ))}
      </dl>
      <footer>
        <span>
          {bill.items.length} of {bill.props} wrecked
        </span>
        <output>{dollars(bill.total)}</output>
      </footer>
    </aside>
  );
}
