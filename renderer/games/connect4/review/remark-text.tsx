import { t } from '#renderer/kit/session.ts';
import type { Grade } from '#shared/games/connect4/analysis/grades.ts';
import { gradeSigns, type Remark } from './remark';

export function GradeMark({ grade }: { grade: Grade }) {
  return (
    <span class={`connect4-grade ${grade}`} aria-hidden="true">
      {gradeSigns[grade]}
    </span>
  );
}

export function RemarkText({ grade, remark }: { grade: Grade; remark: Remark }) {
  return (
    <>
      <div class="connect4-choice">
        <GradeMark grade={grade} />
        <div>
          <strong>{t(remark.grade)}</strong>
          <div class="soft">{t(remark.played)}</div>
        </div>
      </div>
      {remark.why && (
        <p>
          {remark.idea && <strong class="connect4-idea">{t(remark.idea)}</strong>}
          {t(remark.why)}
        </p>
      )}
      {remark.better && <p class="connect4-better">{t(remark.better)}</p>}
    </>
  );
}
