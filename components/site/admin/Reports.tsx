import type { ModeratedThing, ReportedThing } from '#contracts/admin.ts';
import { pathOf, REPORT_REASONS } from '#contracts/moderation.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { ActionButton, type FormOutcome } from '../Form.tsx';
import { LocalTime } from '../LocalTime.tsx';
import { Row, Rows } from '../Rows.tsx';
import styles from './Admin.module.css';
import { counted, Empty, Fold, Hint, ReasonForm, Who } from './Parts.tsx';

function Origin({ kind, owner }: ModeratedThing) {
  return (
    <>
      {kind === 'arena' ? 'An arena' : 'A fighter'} by <Who person={owner} />
    </>
  );
}

interface ReportListProps {
  things: readonly ReportedThing[];
  dismiss(id: string, until: string): Promise<FormOutcome>;
  takeDown(id: string, form: FormData): Promise<FormOutcome>;
}

export function ReportList({ things, dismiss, takeDown }: ReportListProps) {
  if (things.length === 0) {
    return (
      <Empty title="All quiet">
        Anybody who can see an arena or a fighter can report it from its page.
      </Empty>
    );
  }
  return (
    <Rows>
      {things.map((thing) => (
        <Row
          key={thing.id}
          title={thing.name}
          detail={<Origin {...thing} />}
          state={counted(thing.count, 'report')}
          tone="hot"
        >
          <div className={styles.below}>
            {thing.reports.map(({ id, reason, text, createdAt }) => (
              <p key={id} className={styles.quote}>
                <span className={styles.hint}>
                  {REPORT_REASONS[reason]} · <LocalTime at={createdAt} />
                </span>
                <span>{text}</span>
              </p>
            ))}
            {thing.count > thing.reports.length && (
              <Hint>And {counted(thing.count - thing.reports.length, 'earlier report')}.</Hint>
            )}
            {!thing.isVisible && <Hint>It is not shared now, so only its owner can open it.</Hint>}
            <Buttons>
              {thing.isVisible && (
                <ButtonLink href={pathOf(thing.kind, thing.id)} prefetch={false} size="small">
                  Look at it
                </ButtonLink>
              )}
              <ActionButton
                action={dismiss.bind(null, thing.id, thing.newestAt.toISOString())}
                size="small"
                quiet
              >
                Dismiss
              </ActionButton>
            </Buttons>
            <Fold title="Take it down">
              <ReasonForm action={takeDown.bind(null, thing.id)} submit="Take down" />
            </Fold>
          </div>
        </Row>
      ))}
    </Rows>
  );
}

interface TakenDownListProps {
  things: readonly ModeratedThing[];
  restore(id: string): Promise<FormOutcome>;
}

export function TakenDownList({ things, restore }: TakenDownListProps) {
  if (things.length === 0) {
    return <Empty title="Nothing is down">What you take down can be restored from here.</Empty>;
  }
  return (
    <Rows>
      {things.map((thing) => (
        <Row
          key={thing.id}
          title={thing.name}
          detail={<Origin {...thing} />}
          state="down"
          tone="hot"
        >
          <ActionButton action={restore.bind(null, thing.id)} size="small" quiet>
            Restore
          </ActionButton>
          <div className={styles.below}>
            <p className={styles.quote}>{thing.takenDown}</p>
          </div>
        </Row>
      ))}
    </Rows>
  );
}
